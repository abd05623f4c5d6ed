import {
  type Field,
  type MapDressing,
  NO_DRESSING,
  onBothSides,
  opposite,
  type PlannedStructure,
  type Spot,
} from './dressing.ts';

export const STREET_LEVEL_M = 5.5;

function row(
  kind: PlannedStructure['kind'],
  along: PlannedStructure['along'],
  spots: readonly Spot[],
): PlannedStructure[] {
  return spots.map((at) => ({ kind, at, along }));
}

/** A street and its twin across the canal, and the pavements under them. */
function streets(corners: readonly (readonly [Spot, Spot])[]): Field[] {
  const paved = (kerbM: number, stone: 'cobble' | 'flagstone'): Field[] =>
    corners
      .flatMap(([from, to]) => [
        [from, to],
        [opposite(to), opposite(from)],
      ])
      .map(([from, to]) => ({
        from: [from[0] + kerbM, from[1] + kerbM],
        to: [to[0] - kerbM, to[1] - kerbM],
        rows: [stone, stone],
      }));
  return [...paved(0, 'flagstone'), ...paved(3, 'cobble')];
}

// biome-ignore format: a street reads best as a row of spots
export const TOWN: MapDressing = {
  ...NO_DRESSING,
  theme: 'autumn',
  starts: [
    { at: [84, 167], facing: [150, 167] },
    { at: [172, 89], facing: [106, 89] },
    { at: [62, 48], facing: [128, 48] },
    { at: [194, 208], facing: [128, 208] },
  ],
  goals: [[48, 128], [208, 128]],
  structures: [
    ...onBothSides([
      { kind: 'quay', at: [119, 128], along: 'z', levelM: STREET_LEVEL_M },
      { kind: 'stoneBridge', at: [128, 48], along: 'x', levelM: STREET_LEVEL_M },
      ...row('terrace', 'z', [[99, 68], [99, 108], [99, 148], [99, 188], [8, 66], [8, 88], [7, 117], [7, 139], [8, 168]]),
      ...row('terrace', 'x', [[68, 61], [47, 61], [68, 195], [47, 195], [18, 195], [30, 173]]),
      ...row('streetLamp', 'z', [[116, 60], [116, 80], [116, 100], [116, 156], [116, 176], [116, 196], [80, 112], [80, 144]]),
      ...row('tankTraps', 'z', [[108, 88]]),
      ...row('fountain', 'x', [[22, 64]]),
    ]),
    { kind: 'brokenBridge', at: [128, 128], along: 'x', levelM: STREET_LEVEL_M },
    { kind: 'viaduct', at: [128, 31], along: 'x', levelM: STREET_LEVEL_M },
    { kind: 'cathedral', at: [54, 84], along: '-x' },
    { kind: 'clockTower', at: [186, 172], along: 'x' },
    ...row('terrace', 'x', [[203, 173], [60, 173], [196, 83], [78, 13], [56, 13], [178, 13], [200, 13], [230, 13], [26, 13], [92, 222], [70, 222], [164, 222], [186, 222]]),
    ...row('shed', 'x', [[34, 226], [220, 226]]),
    ...row('smokestack', 'x', [[16, 234], [240, 238]]),
    ...row('containers', 'x', [[196, 244], [50, 244]]),
  ],
  fields: streets([
    [[103, 2], [119, 254]],
    [[78, 40], [95, 216]],
    [[14, 39], [119, 57]],
    [[14, 199], [119, 217]],
    [[62, 119], [119, 137]],
    [[78, 79], [119, 97]],
    [[78, 159], [119, 177]],
    [[13, 52], [36, 98]],
    [[30, 66], [84, 77]],
    [[13, 178], [84, 190]],
  ]),
};
