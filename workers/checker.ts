import { expose } from 'comlink';
import { roofedAmong } from '../src/app/editor/roofedWays.ts';
import { checkMap } from '../src/editor/check/checkMap.ts';
import type { BattleMap } from '../src/protocol/setup.ts';
import type { ShownReport } from '../src/ui/editor/editorModel.ts';
import { VoxelWorld } from '../src/voxel/world.ts';

const tasks = {
  checkMap(map: BattleMap): ShownReport {
    const report = checkMap(map);
    const world = new VoxelWorld(map.world);
    const { reached, cutOff } = report.drivable;
    return { ...report, roofed: { reached: roofedAmong(world, reached), cutOff: roofedAmong(world, cutOff) } };
  },
};

export type CheckerTasks = typeof tasks;

expose(tasks);
