import { FIRST_SOLID } from '../../content/palette.ts';

/** The bits of a finish that the material reads. The bits from `gaugeShift` up hold its place on the gauge. */
export const FINISH_BITS = { team: 1, lamp: 2, metal: 4, camouflage: 8, gaugeShift: 4 } as const;
export const GAUGE_CELLS = 4;

interface Finish {
  /** sRGB, as 0xRRGGBB. With the `team` bit it is multiplied by the team's. */
  readonly colour: number;
  readonly bits?: number;
}

const { team, lamp, metal, camouflage, gaugeShift } = FINISH_BITS;

/** Cells 1 to 4 go out one by one as the energy falls; cell 0 dims with it evenly. */
function gauge(cell: number): Finish {
  return { colour: 0xffffff, bits: team | lamp | ((cell + 1) << gaugeShift) };
}

const FINISHES = {
  team: { colour: 0xffffff, bits: team | camouflage },
  teamBright: { colour: 0xffffff, bits: team },
  teamShade: { colour: 0xb4b4b4, bits: team },
  teamLamp: { colour: 0xffffff, bits: team | lamp },
  teamGlimmer: { colour: 0xa4a4a4, bits: team | lamp },
  energy: gauge(0),
  cell1: gauge(1),
  cell2: gauge(2),
  cell3: gauge(3),
  cell4: gauge(4),
  concrete: { colour: 0xb4b0a6 },
  concreteShade: { colour: 0x8c8982 },
  armour: { colour: 0x6c737c, bits: metal },
  gunmetal: { colour: 0x3e434b, bits: metal },
  soot: { colour: 0x17181c },
  steel: { colour: 0xb4bac2, bits: metal },
  brass: { colour: 0xc9a04e, bits: metal },
  copper: { colour: 0xb8683c, bits: metal },
  track: { colour: 0x57534e, bits: metal },
  rubber: { colour: 0x2b2b2f },
  marking: { colour: 0xece6d6 },
  hazard: { colour: 0xf0b020 },
  warhead: { colour: 0xc03a28 },
  canvas: { colour: 0xb09a68 },
  timber: { colour: 0x7d5632 },
  earth: { colour: 0x5e432b },
  headlamp: { colour: 0xfff0c0, bits: lamp },
  tailLamp: { colour: 0xff3a1c, bits: lamp },
  amberLamp: { colour: 0xffa020, bits: lamp },
  glass: { colour: 0x3f93a8, bits: lamp },
} as const satisfies Record<string, Finish>;

export type Paint = keyof typeof FINISHES;

export const GAUGE_PAINTS: readonly Paint[] = ['cell1', 'cell2', 'cell3', 'cell4'];

const PAINTS = Object.keys(FINISHES) as Paint[];

export function voxelOfPaint(paint: Paint): number {
  return FIRST_SOLID + PAINTS.indexOf(paint);
}

export function finishOfVoxel(voxel: number): Finish {
  return FINISHES[PAINTS[voxel - FIRST_SOLID]];
}
