import type { ThemeId } from './mapThemes.ts';

/** A place on a map: x and z, in metres. */
export type Spot = readonly [x: number, z: number];

export interface PlannedStart {
  readonly at: Spot;
  readonly facing: Spot;
}

export interface PlannedRuin {
  readonly kind: 'house' | 'tower' | 'chapel' | 'wall';
  readonly at: Spot;
  readonly along: 'x' | 'z';
}

/** What a map holds besides its heights. Starts, ruins and plants that it leaves unsaid are placed by rule. */
export interface MapDressing {
  readonly theme: ThemeId;
  readonly starts: readonly PlannedStart[];
  /** Each is a curve through its spots. */
  readonly roads: readonly (readonly Spot[])[];
  readonly ruins: readonly PlannedRuin[];
}

/** A standard map's size in voxels. No map is larger. */
export const MAP_SIDE = 512;
export const MAP_HEIGHT = 128;
export const WATER_LEVEL_M = 16;
/** The height of white in the files of heightmaps/; black is 0. */
export const HEIGHTMAP_WHITE_M = 64;

const VALLEY: MapDressing = {
  theme: 'meadow',
  starts: [
    { at: [119, 193], facing: [138, 157] },
    { at: [42, 150], facing: [100, 190] },
    { at: [204, 140], facing: [150, 150] },
    { at: [146, 76], facing: [160, 130] },
  ],
  roads: [
    [
      [-4, 214],
      [40, 204],
      [84, 214],
      [130, 222],
      [165, 242],
      [192, 236],
      [216, 214],
      [214, 176],
      [186, 142],
      [166, 112],
      [146, 96],
      [124, 94],
    ],
    [
      [92, 94],
      [66, 92],
      [44, 72],
      [46, 40],
      [74, 22],
      [104, 12],
      [150, 20],
      [172, 52],
      [170, 84],
      [166, 112],
    ],
    [
      [66, 92],
      [58, 124],
      [66, 164],
      [84, 214],
    ],
  ],
  ruins: [
    { kind: 'chapel', at: [186, 116], along: 'x' },
    { kind: 'house', at: [160, 131], along: 'x' },
    { kind: 'house', at: [194, 166], along: 'z' },
    { kind: 'tower', at: [134, 110], along: 'x' },
    { kind: 'house', at: [80, 166], along: 'z' },
    { kind: 'house', at: [124, 236], along: 'x' },
    { kind: 'house', at: [30, 58], along: 'z' },
    { kind: 'wall', at: [60, 196], along: 'x' },
    { kind: 'wall', at: [226, 196], along: 'z' },
    { kind: 'wall', at: [76, 78], along: 'x' },
  ],
};

/** The maps whose heights are in heightmaps/, as ID.png. */
export const DRAWN_MAPS = {
  valley: {
    name: 'Millrace Valley',
    description: 'Green hills and a ruined village, split by a river that runs out of a gorge.',
    dressing: VALLEY,
  },
} as const;

export const MAPS = {
  ...DRAWN_MAPS,
  random: { name: 'Random', description: 'New hills, river and gorge for every seed.' },
} as const;

export type DrawnMapId = keyof typeof DRAWN_MAPS;
export type MapId = keyof typeof MAPS;

export const DEFAULT_MAP: MapId = 'valley';

export function isMapId(text: string): text is MapId {
  return Object.hasOwn(MAPS, text);
}
