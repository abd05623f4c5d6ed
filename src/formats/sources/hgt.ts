import { viewOf } from '../bytes.ts';
import { checkSampleCount, truncated } from './limits.ts';
import type { Raster } from './source.ts';
import { aspectAtLatitude } from './survey.ts';

const VOID = -32_768;
/** Beyond 50° some tiles of one arc-second have every other column. */
const NARROW_TILE = { width: 1801, height: 3601 } as const;

/** An SRTM tile: one degree each way, as big-endian 16-bit metres. Only its name says where it lies. */
export function readHgt(name: string, bytes: Uint8Array): Raster {
  const side = Math.sqrt(bytes.length / 2);
  const isNarrow = bytes.length === 2 * NARROW_TILE.width * NARROW_TILE.height;
  if (!isNarrow && !Number.isInteger(side)) {
    throw truncated(name, `its ${bytes.length} bytes are no square of 16-bit heights, such as 1201 or 3601 a side`);
  }
  const { width, height } = isNarrow ? NARROW_TILE : { width: side, height: side };
  checkSampleCount(name, width, height);
  const view = viewOf(bytes);
  const values = new Float32Array(width * height);
  for (let at = 0; at < values.length; at++) {
    const heightM = view.getInt16(2 * at);
    values[at] = heightM === VOID ? NaN : heightM;
  }
  const [, hemisphere, southEdge] = /([NS])(\d\d)[EW]\d{3}/i.exec(name) ?? ['', 'N', '0'];
  const latitude = (hemisphere.toUpperCase() === 'N' ? 1 : -1) * Number(southEdge) + 0.5;
  const aspect = (isNarrow ? 2 : 1) * aspectAtLatitude(latitude);
  return { format: 'SRTM tile', width, height, values, isSurvey: true, aspect };
}
