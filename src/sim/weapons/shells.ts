import { WATER } from '../../content/palette.ts';
import { ticks, VOXEL_M } from '../../content/units.ts';
import { CAPS, WEAPONS } from '../../content/weapons.ts';
import { toLocal, toWorld } from '../../core/pose.ts';
import { atHeight, length, mix, normalize, scale, subtract, type Vec3, ZERO } from '../../core/vec3.ts';
import { advanceShot, isSpent } from '../../rules/flight/advance.ts';
import { RATTLING_MPS } from '../../rules/flight/bouncing.ts';
import { burstInPlace, type Impact } from '../../rules/flight/shot.ts';
import { tankCentre } from '../../rules/tankGeometry.ts';
import type { Battlefield } from '../battlefield.ts';
import { allChassis, type Hull, type Shell } from '../state.ts';
import { detonate } from './detonation.ts';
import { cutTunnel } from './effects/digging.ts';
import { guide } from './guidance.ts';

/** A shell starts inside the turret that fires it, and is clear of it by this age. */
const CLEAR_OF_OWNER_TICKS = ticks(0.5);

function noteSplash({ world, events }: Battlefield, from: Vec3, to: Vec3): void {
  const surfaceM = world.waterLevel * VOXEL_M;
  if (from.y < surfaceM || to.y >= surfaceM) return;
  const position = mix(from, to, (from.y - surfaceM) / (from.y - to.y));
  if (world.voxelAt(atHeight(position, surfaceM - VOXEL_M / 2)) === WATER) events.push({ type: 'splash', position });
}

/** A limpet rides on its hull, and on the wreck of it. It drops from one that has gone. */
function rideHost(hulls: readonly Hull[], shell: Shell): Hull | null {
  if (!shell.host) return null;
  const hull = hulls.find(({ handle }) => handle === shell.host?.handle);
  if (!hull) {
    Object.assign(shell, { host: null, velocity: ZERO, stage: 'flying' });
    return null;
  }
  shell.position = toWorld(hull, shell.host.at);
  shell.velocity = subtract(tankCentre(hull), shell.position);
  return hull;
}

function glance({ events }: Battlefield, shell: Shell, { point, normal, tank, voxel }: Impact<Hull>): void {
  if (tank) shell.host = { handle: tank.handle, at: toLocal(tank, point) };
  if (length(shell.velocity) >= RATTLING_MPS)
    events.push({ type: 'bounced', weapon: shell.weapon, position: point, normal, voxel });
}

/** Returns whether the shell goes on. */
function moveShell(field: Battlefield, hulls: readonly Hull[], shell: Shell): boolean {
  const { world } = field;
  const weapon = WEAPONS[shell.weapon];
  const host = rideHost(hulls, shell);
  const { position: from, velocity } = shell;
  guide(field, shell);
  const obstacles =
    shell.ageTicks >= CLEAR_OF_OWNER_TICKS ? hulls : hulls.filter((hull) => hull.handle !== shell.fromHandle);
  const outcome = shell.isPressed ? burstInPlace(world, shell) : advanceShot(world, obstacles, weapon, shell);
  noteSplash(field, from, shell.position);
  if (weapon.flight.kind === 'bore') cutTunnel(field, shell);
  if (outcome?.kind === 'glance') glance(field, shell, outcome.impact);
  else if (outcome) {
    const back = scale(normalize(outcome.kind === 'hop' ? velocity : shell.velocity), -1);
    detonate(field, shell, host ? { ...outcome.impact, tank: host } : outcome.impact, back);
  }
  return outcome?.kind !== 'burst' && !isSpent(shell);
}

export function flyShells(field: Battlefield): void {
  const { state } = field;
  const flying = state.shells;
  // Fragments gather here meanwhile.
  state.shells = [];
  let hulls = allChassis(state);
  state.shells = flying
    .filter((shell) => {
      const wreckCount = state.wrecks.length;
      const goesOn = moveShell(field, hulls, shell);
      if (state.wrecks.length !== wreckCount) hulls = allChassis(state);
      return goesOn;
    })
    .concat(state.shells)
    .slice(-CAPS.shells);
}
