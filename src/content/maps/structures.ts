export interface StructureSize {
  /** Half its length along its heading, and half its width. */
  readonly halfM: readonly [length: number, width: number];
  /** A tank can hide behind it. */
  readonly isScreen?: boolean;
}

export const STRUCTURES = {
  house: { halfM: [6.5, 3.5] },
  tower: { halfM: [4, 4] },
  chapel: { halfM: [10, 5], isScreen: true },
  wall: { halfM: [7.5, 1] },
  mill: { halfM: [5, 5] },
  rampart: { halfM: [10, 1.5] },
  haystacks: { halfM: [6, 3] },
  chalet: { halfM: [6, 5], isScreen: true },
  waterTower: { halfM: [3, 3] },
  terrace: { halfM: [10.5, 4.5], isScreen: true },
  cathedral: { halfM: [18, 8], isScreen: true },
  clockTower: { halfM: [3.5, 3.5] },
  fountain: { halfM: [4, 4] },
  streetLamp: { halfM: [0.5, 0.5] },
  quay: { halfM: [104, 0.5] },
  stoneBridge: { halfM: [17, 5] },
  brokenBridge: { halfM: [13, 5] },
  trussBridge: { halfM: [17, 5] },
  viaduct: { halfM: [128, 2.5] },
  pyramid: { halfM: [18, 18], isScreen: true },
  temple: { halfM: [25, 12] },
  obelisk: { halfM: [2, 2] },
  colonnade: { halfM: [11, 1.5] },
  adobe: { halfM: [6, 3.5] },
  stoneCircle: { halfM: [8, 8] },
  stoneHead: { halfM: [2.5, 2.5] },
  lighthouse: { halfM: [4.5, 4.5] },
  shipwreck: { halfM: [13, 4] },
  hut: { halfM: [3.5, 3.5] },
  headframe: { halfM: [8, 3.5] },
  smokestack: { halfM: [3, 3] },
  silos: { halfM: [7, 3.5], isScreen: true },
  shed: { halfM: [9, 6] },
  adit: { halfM: [8, 6] },
  containers: { halfM: [5, 3] },
  tankTraps: { halfM: [6, 1.5] },
  hoodoos: { halfM: [5, 4] },
  rockArch: { halfM: [19, 4] },
  basalt: { halfM: [5, 4] },
} as const satisfies Record<string, StructureSize>;

export type StructureKind = keyof typeof STRUCTURES;

/** Scattered over any map that plans no structures of its own, as cover. */
export const OBSTACLES: readonly StructureKind[] = ['wall', 'rampart', 'tankTraps', 'containers', 'basalt', 'tower'];
