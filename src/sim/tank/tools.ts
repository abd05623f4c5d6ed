import { TOOLS } from '../../content/tools.ts';
import { toWorld } from '../../core/pose.ts';
import { clamp } from '../../core/scalar.ts';
import { DOWN, UP, vec3 } from '../../core/vec3.ts';
import { figuresOf } from '../../rules/figures.ts';
import { castRay } from '../../voxel/ray.ts';
import type { Battlefield } from '../battlefield.ts';
import type { Crew, Tank } from '../state.ts';
import { plant } from '../weapons/devices.ts';

/** Tools are let down from the stern. */
const CHUTE = vec3(0, 1.6, -3);
const LONGEST_DROP_M = 4;

/** Tools recharge only in the open, as health does. */
export function workTools(field: Battlefield, { intent }: Crew, tank: Tank): void {
  tank.boostTicks = Math.max(0, tank.boostTicks - 1);
  if (tank.depthM === 0)
    tank.toolTicks = tank.toolTicks.map((left) => Math.max(0, left - figuresOf(tank.loadout).toolRecharge));
  const { tools } = tank.loadout;
  const slot = clamp(intent.toolSlot, 0, tools.length - 1);
  if (!intent.tool || tools.length === 0 || tank.toolTicks[slot] > 0) return;
  const tool = tools[slot];
  if (tool === 'boost') {
    tank.boostTicks = TOOLS.boost.activeTicks;
  } else if (tool === 'geophone' || tool === 'thumper') {
    const ground = castRay(field.world, toWorld(tank, CHUTE), DOWN, LONGEST_DROP_M);
    if (!ground) return;
    plant(field, tool, tank.id, ground.point, UP);
  }
  tank.toolTicks[slot] = TOOLS[tool].rechargeTicks;
}
