import { type MapDressing, NO_DRESSING } from './dressing.ts';

// biome-ignore format: a road reads best as a row of spots
export const CALDERA: MapDressing = {
  ...NO_DRESSING,
  theme: 'volcanic',
  starts: [
    { at: [100, 144], facing: [124, 40] },
    { at: [58, 72], facing: [110, 82] },
    { at: [198, 72], facing: [146, 82] },
  ],
  goals: [[52, 132], [204, 132]],
  roads: [
    [[112, 82], [80, 78], [52, 84], [40, 108], [50, 160], [64, 190], [86, 191], [96, 212], [128, 224]],
    [[144, 82], [176, 78], [204, 84], [216, 108], [206, 160], [192, 190], [170, 191], [160, 212], [128, 224]],
  ],
  structures: [
    { kind: 'trussBridge', at: [128, 82], along: 'x', levelM: 10.5 },
    { kind: 'headframe', at: [154, 124], along: 'x' },
    { kind: 'headframe', at: [96, 64], along: 'x' },
    { kind: 'shed', at: [170, 142], along: 'z' },
    { kind: 'shed', at: [68, 228], along: 'x' },
    { kind: 'silos', at: [86, 130], along: 'z' },
    { kind: 'silos', at: [188, 228], along: 'x' },
    { kind: 'smokestack', at: [158, 104], along: 'x' },
    { kind: 'smokestack', at: [30, 172], along: 'x' },
    { kind: 'waterTower', at: [226, 172], along: 'x' },
    { kind: 'containers', at: [104, 244], along: 'x' },
    { kind: 'containers', at: [154, 244], along: '-x' },
    { kind: 'basalt', at: [18, 96], along: 'z' },
    { kind: 'basalt', at: [238, 96], along: '-z' },
    { kind: 'basalt', at: [64, 30], along: 'x' },
    { kind: 'basalt', at: [194, 26], along: '-x' },
  ],
  lavaFlows: [
    [[128, 16, 6], [128, 17, 6]],
    [[128, 20, 1.5], [128, 34, 1.6], [124, 44, 2], [128, 54, 2.6]],
    [[121, 24, 0.6], [112, 36, 1.2], [100, 42, 1], [92, 54, 1.8], [82, 58, 0.6]],
    [[136, 24, 0.6], [143, 38, 1], [156, 46, 1.4], [162, 58, 1], [174, 60, 2]],
  ],
};
