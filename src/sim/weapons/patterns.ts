import { TICK_S } from '../../content/units.ts';
import { WEAPONS, type WeaponId } from '../../content/weapons.ts';
import { TURN } from '../../core/angle.ts';
import { random } from '../../core/random.ts';
import { addScaled, direction, length, pitchOf, scale, type Vec3, yawOf } from '../../core/vec3.ts';
import { type Laying, layWeapon } from '../../rules/ballistics.ts';
import { levelHeading } from '../../rules/flight/rolling.ts';
import type { Battlefield } from '../battlefield.ts';
import type { Tank } from '../state.ts';
import { launch } from './launching.ts';
import { fireRay } from './rays.ts';
import { discPoint } from './spread.ts';

/** A cone is this much as high as it is wide, so that less of it is lost in the ground and the sky. */
const CONE_HEIGHT = 0.4;

/** `offset` is level, in radians: its x turns the shot and its z lifts it. */
function deflect(velocity: Vec3, offset: Vec3): Vec3 {
  return scale(direction(yawOf(velocity) + offset.x, pitchOf(velocity) + offset.z * CONE_HEIGHT), length(velocity));
}

/** All that one press of a loaded weapon sends. */
export function discharge(field: Battlefield, tank: Tank, weapon: WeaponId, laying: Laying): void {
  const { state } = field;
  const { flight, pattern } = WEAPONS[weapon];
  const { arms } = tank;
  if (flight.kind === 'ray') {
    fireRay(field, tank, weapon, laying);
  } else if (pattern?.kind === 'bloom') {
    const offset = scale(direction(TURN * random(state.random)), arms.bloom * Math.sqrt(random(state.random)));
    launch(field, tank, weapon, laying, [deflect(laying.velocity, offset)]);
    arms.bloom = Math.min(pattern.most, arms.bloom + pattern.perShot);
  } else if (pattern?.kind === 'cone') {
    const turn = TURN * random(state.random);
    const pellet = (index: number): Vec3 =>
      deflect(laying.velocity, scale(discPoint(index, pattern.count, turn), pattern.angle));
    launch(
      field,
      tank,
      weapon,
      laying,
      Array.from({ length: pattern.count }, (_, index) => pellet(index)),
    );
  } else if (pattern?.kind === 'walk') {
    arms.salvo = Array.from({ length: pattern.count }, (_, index) => ({
      weapon,
      target: addScaled(laying.goal, levelHeading(laying.velocity), (index - (pattern.count - 1) / 2) * pattern.stepM),
      dueTick: state.tick + index * pattern.everyTicks,
    }));
  } else {
    launch(field, tank, weapon, laying);
  }
}

/** A rapid gun steadies, and a salvo goes on. */
export function workPatterns(field: Battlefield, tank: Tank): void {
  const { arms } = tank;
  arms.bloom = Math.max(0, arms.bloom - WEAPONS.autocannon.pattern.closingRate * TICK_S);
  const next = arms.salvo.at(0);
  if (!next || next.dueTick > field.state.tick) return;
  arms.salvo.shift();
  launch(field, tank, next.weapon, layWeapon(WEAPONS[next.weapon], tank, next.target));
}
