import { FIRST_SOLID } from '../../content/palette.ts';

export interface Finish {
  /** sRGB, as 0xRRGGBB. */
  readonly colour: number;
  /** The colour is multiplied by the team's. */
  readonly team?: true;
  /** It shines by itself. */
  readonly lamp?: true;
}

const FINISHES = {
  team: { colour: 0xffffff, team: true },
  teamShade: { colour: 0xa8a8a8, team: true },
  teamLamp: { colour: 0xb0b0b0, team: true, lamp: true },
  concrete: { colour: 0xb4b0a6 },
  concreteShade: { colour: 0x8c8982 },
  armour: { colour: 0x626a74 },
  gunmetal: { colour: 0x3a3e46 },
  soot: { colour: 0x17181c },
  steel: { colour: 0xb4bac2 },
  track: { colour: 0x57534e },
  rubber: { colour: 0x26262a },
  marking: { colour: 0xf2eee2 },
  hazard: { colour: 0xf0b020 },
  canvas: { colour: 0xb09a68 },
  timber: { colour: 0x7d5632 },
  headlamp: { colour: 0xfff0c0, lamp: true },
  tailLamp: { colour: 0xff3a1c, lamp: true },
  glass: { colour: 0x4fb4cc, lamp: true },
} as const satisfies Record<string, Finish>;

export type Paint = keyof typeof FINISHES;

const PAINTS = Object.keys(FINISHES) as Paint[];

export function voxelOfPaint(paint: Paint): number {
  return FIRST_SOLID + PAINTS.indexOf(paint);
}

export function finishOfVoxel(voxel: number): Finish {
  return FINISHES[PAINTS[voxel - FIRST_SOLID]];
}
