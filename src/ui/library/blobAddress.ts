import { useLayoutEffect, useMemo } from 'preact/hooks';

/** An address for a picture, which lasts while it is on show. */
export function useBlobAddress(blob: Blob | null | undefined): string | undefined {
  const address = useMemo(() => (blob ? URL.createObjectURL(blob) : undefined), [blob]);
  useLayoutEffect(() => (address ? () => URL.revokeObjectURL(address) : undefined), [address]);
  return address;
}
