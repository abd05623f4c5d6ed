import { paletteWith } from '../content/mapPalette.ts';
import { AIR, FIRST_SOLID, type Palette, type PaletteEntry, WATER } from '../content/palette.ts';
import type { Clip } from './clip.ts';
import type { EditorDocument } from './document.ts';

export const MOST_ENTRIES = 256 - FIRST_SOLID;
const GENERATED = paletteWith({});
/** More than any two colours differ. */
const WRONG_MATERIAL = 1 << 20;

function unlikeness(a: PaletteEntry, b: PaletteEntry): number {
  let sum = (a.material === b.material ? 0 : WRONG_MATERIAL) + Number(a.glow !== b.glow);
  for (const shift of [0, 8, 16]) {
    const gap = ((a.colour >> shift) & 255) - ((b.colour >> shift) & 255);
    sum += gap * gap;
  }
  return a.material === 'bedrock' && b.material !== 'bedrock' ? Infinity : sum;
}

function nearestEntry(palette: Palette, wanted: PaletteEntry): number {
  const gaps = palette.map((entry) => unlikeness(entry, wanted));
  return gaps.indexOf(Math.min(...gaps));
}

/** By `MAP_VOXEL`: the same voxel on a generated map, and the nearest on one with a palette of its own. */
export function mapVoxelsIn(palette: Palette): Uint8Array {
  const voxels = GENERATED.map(
    (entry, at) => FIRST_SOLID + (palette[at]?.material === entry.material ? at : nearestEntry(palette, entry)),
  );
  return Uint8Array.from([AIR, WATER, ...voxels]);
}

/** By the clip's voxel: the map's. Colours that the map lacks join its palette while there is room. Water is left behind. */
export function adoptColours(document: EditorDocument, clip: Clip): Uint8Array {
  const palette = [...document.settings.palette];
  const counts = new Uint32Array(256);
  for (let at = 0; at < clip.voxels.length; at++) counts[clip.voxels[at]]++;
  const used = [...clip.palette.keys()].filter((at) => counts[FIRST_SOLID + at] > 0);
  const voxels = new Uint8Array(256);
  for (const at of used.sort((a, b) => counts[FIRST_SOLID + b] - counts[FIRST_SOLID + a])) {
    const entry = clip.palette[at];
    let nearest = palette[at] && unlikeness(palette[at], entry) === 0 ? at : nearestEntry(palette, entry);
    if (unlikeness(palette[nearest], entry) > 0 && palette.length < MOST_ENTRIES) nearest = palette.push(entry) - 1;
    voxels[FIRST_SOLID + at] = FIRST_SOLID + nearest;
  }
  if (palette.length > document.settings.palette.length) document.update({ palette });
  return voxels;
}
