import * as v from 'valibot';
import { CLIMATES } from '../content/climates.ts';
import { MOST_BEDS, MOST_MARKERS } from '../content/editing.ts';
import { MAP_VOXEL } from '../content/mapPalette.ts';
import { THEMES } from '../content/mapThemes.ts';
import { MATERIALS } from '../content/materials.ts';
import { FIRST_SOLID, STANDARD_PALETTE } from '../content/palette.ts';
import { VOXEL_M } from '../content/units.ts';
import { InputError } from '../core/inputError.ts';
import type { BattleMap, Start } from '../protocol/setup.ts';
import { CHUNK_SIZE } from '../voxel/chunk.ts';
import type { WorldLayout } from '../voxel/world.ts';
import { between, keyOf, wholeNumber } from './schemas.ts';

/** All of a map but its voxels. */
type MapHeader = Omit<BattleMap, 'world'> & { readonly world: WorldLayout };

const LARGEST = { x: 2048, y: 256, z: 2048 } as const;

const EXTENT = v.pipe(wholeNumber(CHUNK_SIZE, Number.MAX_SAFE_INTEGER), v.multipleOf(CHUNK_SIZE));
const METRES = between(0, LARGEST.x * VOXEL_M);
const PLACE = v.object({
  position: v.object({ x: METRES, y: METRES, z: METRES }),
  yaw: v.pipe(v.number(), v.finite()),
  isIndoors: v.optional(v.boolean()),
});
const places = (most: number): v.GenericSchema<Start[]> => v.pipe(v.array(PLACE), v.maxLength(most));
const PALETTE_ENTRY = v.object({
  material: keyOf(MATERIALS),
  colour: wholeNumber(0, 0xff_ffff),
  glow: v.optional(between(0, 1)),
});
const BED = v.strictTuple([keyOf(MAP_VOXEL), wholeNumber(1, LARGEST.y)]);
const HEADER = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    name: v.string(),
    climate: v.optional(keyOf(CLIMATES)),
    hour: v.optional(between(0, 24)),
    theme: v.optional(keyOf(THEMES)),
    strata: v.optional(v.pipe(v.array(BED), v.nonEmpty(), v.maxLength(MOST_BEDS))),
    seed: v.optional(v.pipe(v.number(), v.finite())),
    starts: places(MOST_MARKERS.start),
    goals: v.optional(v.strictTuple([PLACE, PLACE])),
    cores: v.optional(places(MOST_MARKERS.core)),
    jewels: v.optional(places(MOST_MARKERS.jewel)),
    turrets: v.optional(places(MOST_MARKERS.turret)),
    pads: v.optional(places(MOST_MARKERS.pad)),
    size: v.object({ x: EXTENT, y: EXTENT, z: EXTENT }),
    waterLevel: wholeNumber(0, LARGEST.y),
    palette: v.pipe(v.array(PALETTE_ENTRY), v.minLength(STANDARD_PALETTE.length), v.maxLength(256 - FIRST_SOLID)),
  }),
);

export function encodeHeader({ world, ...map }: MapHeader): string {
  const { size, waterLevel, palette } = world;
  return JSON.stringify({ ...map, size, waterLevel, palette });
}

/** Throws an InputError that calls the map `name`. A map that is still being made may have no starts. */
export function decodeHeader(name: string, text: string): MapHeader {
  const header = v.safeParse(HEADER, text);
  if (!header.success) {
    throw new InputError(`${name} is damaged: its ${v.getDotPath(header.issues[0]) ?? 'header'} is not valid.`);
  }
  const { size, waterLevel, palette, ...map } = header.output;
  if (size.x > LARGEST.x || size.y > LARGEST.y || size.z > LARGEST.z) {
    const words = ({ x, y, z }: typeof size): string => `${x} × ${y} × ${z}`;
    throw new InputError(`${name} is ${words(size)} voxels; the largest map is ${words(LARGEST)}.`);
  }
  const placed = [map.starts, map.goals, map.cores, map.jewels, map.turrets, map.pads].flatMap((some) => some ?? []);
  if (placed.some(({ position }) => position.x >= size.x * VOXEL_M || position.z >= size.z * VOXEL_M)) {
    throw new InputError(`${name} is damaged: something is placed off the map.`);
  }
  return { ...map, world: { size, waterLevel, palette } };
}
