import { InputError } from '../../core/inputError.ts';
import { viewOf } from '../bytes.ts';
import { checkSampleCount } from './limits.ts';
import { guessRawLayout, sampleReader } from './rawLayout.ts';
import type { NeedsSize, Raster, RawLayout } from './source.ts';
import { markVoids } from './survey.ts';

/** Bare samples with no header. What `given` leaves out is worked out from the name, the length and the samples. */
export function readRaw(name: string, bytes: Uint8Array, given: Partial<RawLayout> = {}): Raster | NeedsSize {
  if (given.width !== undefined && given.height !== undefined) checkSampleCount(name, given.width, given.height);
  const { sure, choices } = guessRawLayout(name, bytes, given);
  if (!sure) {
    if (given.width === undefined && given.height === undefined) {
      return { kind: 'needsSize', name, byteCount: bytes.length, choices };
    }
    const shape = `${given.width ?? 'any width'} × ${given.height ?? 'any height'}`;
    throw new InputError(
      `${name} has ${bytes.length} bytes, which don’t make ${shape} at ${given.bits ?? '8 or 16'} bits.`,
    );
  }
  const { width, height, bits, byteOrder } = sure;
  checkSampleCount(name, width, height);
  const read = sampleReader(viewOf(bytes), sure);
  const values = new Float32Array(width * height);
  for (let at = 0; at < values.length; at++) values[at] = read(at);
  if (bits === 32) markVoids(values, null);
  return { format: `${bits}-bit ${bits === 8 ? '' : `${byteOrder}-endian `}RAW`, width, height, values, raw: sure };
}
