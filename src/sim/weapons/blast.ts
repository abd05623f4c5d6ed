import { WATER } from '../../content/palette.ts';
import type { Blast } from '../../content/weapons/weapon.ts';
import { WEAPONS, type WeaponId } from '../../content/weapons.ts';
import { closestPointInBox } from '../../core/box.ts';
import { addScaled, distance, mix, normalize, scale, subtract, UP, type Vec3 } from '../../core/vec3.ts';
import type { DamageCause } from '../../protocol/event.ts';
import { forceOn } from '../../rules/blastForce.ts';
import type { Impact } from '../../rules/flight/shot.ts';
import { slopeNormal } from '../../rules/slope.ts';
import { hullBox, tankCentre } from '../../rules/tankGeometry.ts';
import type { Edit } from '../../voxel/edit.ts';
import { castRay } from '../../voxel/ray.ts';
import { type Battlefield, editTerrain } from '../battlefield.ts';
import { caveIn } from '../collapse/spans.ts';
import { applyImpulse } from '../physics/impulse.ts';
import { allChassis, type Hull } from '../state.ts';
import { hurt, weaknessOf } from '../tank/damage.ts';

/** The fireball's middle stands this far off the ground, so that one step of a slope is no shield. */
const BURST_HEIGHT_M = 0.9;
/** At 1, the hardest breakable material would just escape a dent. */
const HARDNESS_EFFECT = 0.85;
/** A blast in a crater reaches this far past its own rim, so the crater widens as it deepens and stays a bowl. */
const WIDENING = 1.35;

/** A bowl: the cap of a large sphere that rests in the ground, cut off a little past its rim. */
function crater({ craterRadiusM, craterDepthM }: Blast, point: Vec3, normal: Vec3): Edit {
  const radius = (craterRadiusM * craterRadiusM + craterDepthM * craterDepthM) / (2 * craterDepthM);
  return {
    kind: 'carve',
    volume: { shape: 'sphere', centre: addScaled(point, normal, radius - craterDepthM), radius },
    within: { shape: 'sphere', centre: point, radius: craterRadiusM * WIDENING },
    resistanceM: craterDepthM * HARDNESS_EFFECT,
  };
}

/** What goes off, and on whose account. */
export interface Warhead {
  readonly by: number | null;
  readonly weapon: WeaponId;
  /** For a blast that is no weapon's, and only looks like one. */
  readonly instead?: { readonly cause: DamageCause; readonly blast: Blast };
}

function workingOf({ weapon, instead }: Warhead): { readonly cause: DamageCause; readonly blast: Blast } {
  return instead ?? { cause: weapon, blast: WEAPONS[weapon].blast };
}

function shoveAndHurt(field: Battlefield, warhead: Warhead, impact: Impact<Hull>, burst: Vec3): void {
  const { point } = impact;
  const { cause, blast } = workingOf(warhead);
  for (const hull of allChassis(field.state)) {
    const wasHit = hull === impact.tank;
    const { share, isUnderBelly } = wasHit
      ? { share: 1, isUnderBelly: false }
      : forceOn(field.world, blast, point, burst, hull);
    if (share === 0) continue;
    const centre = tankCentre(hull);
    const shove = normalize(addScaled(normalize(subtract(centre, point)), UP, 0.5));
    const at = mix(centre, closestPointInBox(hullBox(hull), point), 0.2);
    if (hull.kind !== 'sentry' || isUnderBelly) applyImpulse(hull, scale(shove, blast.shoveMps * share), at);
    const facing = isUnderBelly ? 'belly' : null;
    if (!wasHit)
      hurt(field, hull, {
        by: warhead.by,
        cause,
        amount: blast.damage * share * weaknessOf(hull, facing),
        from: point,
        facing,
      });
  }
  for (const piece of field.state.collapse.pieces) {
    const share = Math.min(1, 1 - (distance(piece.position, point) - piece.reachM) / blast.reachM);
    if (share > 0)
      piece.velocity = addScaled(piece.velocity, normalize(subtract(piece.position, point)), blast.shoveMps * share);
  }
}

/** `back` points the way that the shell came. A tank that was hit is shoved here, but its damage is the hit's. */
export function explode(field: Battlefield, warhead: Warhead, impact: Impact<Hull>, back: Vec3): void {
  const { world, state } = field;
  const { by, weapon } = warhead;
  const { point } = impact;
  const { blast } = workingOf(warhead);
  const normal = impact.tank ? back : slopeNormal(world, point, back);
  const clearOfGround = addScaled(point, back, 0.05);
  const roomM = castRay(world, clearOfGround, normal, BURST_HEIGHT_M)?.distanceM ?? BURST_HEIGHT_M;
  const burst = addScaled(clearOfGround, normal, roomM * 0.95);
  const voxel = world.voxelAt(burst) === WATER ? WATER : impact.voxel;
  field.events.push({ type: 'blast', by, weapon, position: point, normal, voxel });

  // Before the crater is cut: ground that a blast destroys has still taken its force.
  shoveAndHurt(field, warhead, impact, burst);
  for (const device of state.devices) {
    // Or one mine of a scatter would take all the others with it.
    const isSibling = device.kind === weapon && WEAPONS[weapon].effect?.kind === 'scatter';
    if (!isSibling && distance(device.position, point) <= blast.craterRadiusM) device.shakenBy ??= by ?? device.by;
  }
  if (blast.craterDepthM > 0 && editTerrain(field, crater(blast, point, impact.tank ? UP : normal), by) > 0)
    state.craters++;
  if (blast.cavesInSpanM) caveIn(field, point, blast.craterRadiusM, blast.cavesInSpanM, by);
}
