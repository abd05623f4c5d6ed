import { WATER } from '../../content/palette.ts';
import type { ArmourFacing } from '../../content/tank.ts';
import { ticks, VOXEL_M } from '../../content/units.ts';
import { WEAPONS } from '../../content/weapons.ts';
import { type Pose, unrotate } from '../../core/pose.ts';
import { addScaled, mix, normalize, scale, type Vec3 } from '../../core/vec3.ts';
import { flyOneTick, type Impact, MAX_FLIGHT_TICKS } from '../../rules/ballistics.ts';
import type { Battlefield } from '../battlefield.ts';
import { allChassis, type Hull, type Shell } from '../state.ts';
import { hurt, weaknessOf } from '../tank/damage.ts';
import { explode } from './blast.ts';
import { plant } from './devices.ts';

/** A shell starts inside the turret that fires it, and is clear of it by this age. */
const CLEAR_OF_OWNER_TICKS = ticks(0.5);
/** The damage mark points this far back along a shell's path. */
const TRACE_BACK_M = 30;

/** Armour goes by where a shell comes from, not by the plate that it grazes: a rule that can be driven by. */
function facingToward(tank: Pose, source: Vec3): ArmourFacing {
  const { x, y, z } = unrotate(tank.rotation, source);
  if (Math.abs(y) > Math.max(Math.abs(x), Math.abs(z))) return y > 0 ? 'top' : 'belly';
  if (Math.abs(x) > Math.abs(z)) return 'side';
  return z > 0 ? 'front' : 'rear';
}

function strike(field: Battlefield, shell: Shell, impact: Impact<Hull>): void {
  if (shell.by !== null && 'armingTicks' in WEAPONS[shell.weapon].trigger) {
    plant(field, shell.weapon, shell.by, impact.point, impact.normal);
    return;
  }
  const back = scale(normalize(shell.velocity), -1);
  explode(field, shell, impact, back);
  if (!impact.tank) return;
  const facing = facingToward(impact.tank, back);
  const amount = WEAPONS[shell.weapon].hitDamage * weaknessOf(impact.tank, facing);
  const from = addScaled(impact.point, back, TRACE_BACK_M);
  hurt(field, impact.tank, { by: shell.by, cause: shell.weapon, amount, from, facing });
}

function noteSplash({ world, events }: Battlefield, from: Vec3, to: Vec3): void {
  const surfaceM = world.waterLevel * VOXEL_M;
  if (from.y < surfaceM || to.y >= surfaceM) return;
  const position = mix(from, to, (from.y - surfaceM) / (from.y - to.y));
  if (world.voxelAt({ ...position, y: surfaceM - VOXEL_M / 2 }) === WATER) events.push({ type: 'splash', position });
}

export function flyShells(field: Battlefield): void {
  const { state } = field;
  state.shells = state.shells.filter((shell) => {
    const isClearOfOwner = shell.ageTicks >= CLEAR_OF_OWNER_TICKS;
    // Charges and mines stick only to ground.
    const hulls = WEAPONS[shell.weapon].trigger.kind === 'impact' ? allChassis(state) : [];
    const obstacles = hulls.filter((hull) => isClearOfOwner || hull.handle !== shell.fromHandle);
    const { position, velocity, impact } = flyOneTick(field.world, obstacles, WEAPONS[shell.weapon].flight, shell);
    noteSplash(field, shell.position, position);
    shell.position = position;
    shell.velocity = velocity;
    shell.ageTicks++;
    if (impact) strike(field, shell, impact);
    return !impact && position.y > 0 && shell.ageTicks < MAX_FLIGHT_TICKS;
  });
}
