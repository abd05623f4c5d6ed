import { FIRST_SOLID } from '../../../content/palette.ts';
import { VOXEL_M } from '../../../content/units.ts';
import type { EffectOf } from '../../../content/weapons/weapon.ts';
import { TURN } from '../../../core/angle.ts';
import { random } from '../../../core/random.ts';
import { addScaled, DOWN, leftOf, scale, UP } from '../../../core/vec3.ts';
import { levelHeading } from '../../../rules/flight/rolling.ts';
import { type Impact, newShot } from '../../../rules/flight/shot.ts';
import type { Battlefield } from '../../battlefield.ts';
import type { Hull, Shell } from '../../state.ts';
import { addShell } from '../launching.ts';
import { discPoint } from '../spread.ts';

/** A disc is thrown down from the air, or up off the ground. */
const THROW_MPS = { down: 20, up: 14 };

export function scatter(
  { state, events }: Battlefield,
  shell: Shell,
  impact: Impact<Hull>,
  { count, pattern, apartMps }: EffectOf<'scatter'>,
): void {
  const position = addScaled(impact.point, impact.normal, VOXEL_M / 2);
  const thrown = impact.voxel >= FIRST_SOLID ? scale(UP, THROW_MPS.up) : scale(DOWN, THROW_MPS.down);
  const turn = TURN * random(state.random);
  for (let index = 0; index < count; index++) {
    const velocity =
      pattern === 'row'
        ? addScaled(shell.velocity, leftOf(levelHeading(shell.velocity)), apartMps * ((2 * index) / (count - 1) - 1))
        : addScaled(thrown, discPoint(index, count, turn), apartMps);
    addShell(state, shell, newShot(position, velocity, shell.goal, true));
  }
  events.push({ type: 'split', weapon: shell.weapon, position });
}
