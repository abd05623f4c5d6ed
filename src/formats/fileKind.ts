/** How other files that people take for heightmaps begin: an offset, the text there, and what to call the file. */
const SIGNATURES: readonly (readonly [number, string, string])[] = [
  [0, '\xff\xd8\xff', 'a JPEG image'],
  [0, 'GIF8', 'a GIF image'],
  [8, 'WEBP', 'a WebP image'],
  [0, 'II*\0', 'a TIFF image'],
  [0, 'MM\0*', 'a TIFF image'],
  [4, 'ftyp', 'a HEIF or AVIF image, or a video'],
  [0, 'v/1\x01', 'an OpenEXR image'],
  [0, '8BPS', 'a Photoshop document'],
  [0, '%PDF', 'a PDF document'],
  [0, 'PK\x03\x04', 'a ZIP archive'],
  [0, 'VOX ', 'a MagicaVoxel model'],
  [0, 'BM', 'a BMP image'],
];

export function hasTextAt(bytes: Uint8Array, offset: number, text: string): boolean {
  return [...text].every((character, index) => bytes[offset + index] === character.charCodeAt(0));
}

/** Such as "a JPEG image"; null when it isn't obvious. */
export function guessFileKind(bytes: Uint8Array): string | null {
  const known = SIGNATURES.find(([offset, text]) => hasTextAt(bytes, offset, text));
  if (known) return known[2];
  return /^[\t\n\r -~]+$/.test(String.fromCharCode(...bytes.subarray(0, 256))) ? 'text' : null;
}
