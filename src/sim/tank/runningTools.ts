import { AIR } from '../../content/palette.ts';
import { FULL_HEALTH } from '../../content/tank.ts';
import { TOOLS } from '../../content/tools.ts';
import { headingOf, rotate } from '../../core/pose.ts';
import { addScaled, cross, direction, scale, UP, vec3 } from '../../core/vec3.ts';
import type { Intent } from '../../protocol/command.ts';
import type { Battlefield } from '../battlefield.ts';
import type { Tank } from '../state.ts';
import { explode } from '../weapons/blast.ts';
import { hurt } from './damage.ts';

/** How fast jets right a hull. */
const LEVELLING_PER_S = 4;

/** The jets set the speed, so no run-up or boost carries a jump farther. */
function thrust(tank: Tank, { throttle }: Intent): void {
  tank.velocity = addScaled(vec3(0, TOOLS.jets.upMps, 0), direction(headingOf(tank)), throttle * TOOLS.jets.onMps);
  tank.spin = scale(cross(rotate(tank.rotation, UP), UP), LEVELLING_PER_S);
}

function blowUp(field: Battlefield, tank: Tank): void {
  const { id, position } = tank;
  const instead = { cause: 'scuttle', blast: TOOLS.scuttle.blast } as const;
  field.events.push({ type: 'scuttled', tank: id, position });
  explode(field, { by: id, weapon: 'charge', instead }, { point: position, normal: UP, tank, voxel: AIR }, UP);
  tank.protectionTicks = 0;
  hurt(field, tank, { by: id, cause: 'scuttle', amount: tank.health, from: position, facing: null });
}

/** One tick of each tool that runs for a while. */
export function runTools(field: Battlefield, tank: Tank, intent: Intent): void {
  const { running } = tank.arms;
  if (running.repair > 0)
    tank.health = Math.min(FULL_HEALTH, tank.health + TOOLS.repair.health / TOOLS.repair.activeTicks);
  if (running.jets > 0) thrust(tank, intent);
  if (running.scuttle === 1) blowUp(field, tank);
  for (const tool of Object.keys(running) as (keyof typeof running)[]) running[tool] = Math.max(0, running[tool] - 1);
  tank.boostTicks = Math.max(0, tank.boostTicks - 1);
}
