import { wrapAngle } from '../../core/angle.ts';
import type { Pose, Quat } from '../../core/pose.ts';
import { lerp } from '../../core/scalar.ts';
import { mix } from '../../core/vec3.ts';
import type { TankView, TeamView } from '../../protocol/view.ts';
import type { TankPose } from '../../rules/tankGeometry.ts';

/** Over one tick's small turn, a normalised straight blend is as good as a spherical one. */
function mixRotation(from: Quat, to: Quat, share: number): Quat {
  const sign = from.x * to.x + from.y * to.y + from.z * to.z + from.w * to.w < 0 ? -1 : 1;
  const x = lerp(from.x, sign * to.x, share);
  const y = lerp(from.y, sign * to.y, share);
  const z = lerp(from.z, sign * to.z, share);
  const w = lerp(from.w, sign * to.w, share);
  const size = Math.sqrt(x * x + y * y + z * z + w * w);
  return { x: x / size, y: y / size, z: z / size, w: w / size };
}

function mixPose(from: Pose, to: Pose, share: number): Pose {
  return { position: mix(from.position, to.position, share), rotation: mixRotation(from.rotation, to.rotation, share) };
}

function mixHull(from: TankPose, to: TankPose, share: number): TankPose {
  const { position, rotation } = mixPose(from, to, share);
  return { position, rotation, turretYaw: from.turretYaw + wrapAngle(to.turretYaw - from.turretYaw) * share };
}

function mixTank(from: TankView, to: TankView, share: number): TankView {
  if (from.life !== to.life) return from;
  const { position, rotation, turretYaw } = mixHull(from, to, share);
  return {
    ...from,
    position,
    rotation,
    turretYaw,
    velocity: mix(from.velocity, to.velocity, share),
    mountPitch: {
      gun: lerp(from.mountPitch.gun, to.mountPitch.gun, share),
      mortar: lerp(from.mountPitch.mortar, to.mountPitch.mortar, share),
    },
    wheelLiftM: from.wheelLiftM.map((liftM, wheel) => lerp(liftM, to.wheelLiftM[wheel], share)),
  };
}

/** What is gone in `to` stays where it was. */
function mixById<Item extends { readonly id: number }>(
  from: readonly Item[],
  to: readonly Item[],
  blend: (from: Item, to: Item) => Item,
): Item[] {
  return from.map((item) => {
    const later = to.find(({ id }) => id === item.id);
    return later ? blend(item, later) : item;
  });
}

/** The view `share` of the way to the next tick's. Whatever doesn't move is as in `from`. */
export function interpolateView(from: TeamView, to: TeamView, share: number): TeamView {
  if (share === 0) return from;
  const moved = <Thing extends Pick<Pose, 'position'>>(a: Thing, b: Thing): Thing => ({
    ...a,
    position: mix(a.position, b.position, share),
  });
  return {
    ...from,
    tanks: mixById(from.tanks, to.tanks, (a, b) => mixTank(a, b, share)),
    shells: mixById(from.shells, to.shells, moved),
    crates: mixById(from.crates, to.crates, moved),
    zones: mixById(from.zones, to.zones, moved),
    jewels: from.jewels.map((jewel, team) =>
      jewel.carrier === to.jewels[team].carrier ? moved(jewel, to.jewels[team]) : jewel,
    ),
    beams: from.beams.map((beam) => {
      const later = to.beams.find(({ tank }) => tank === beam.tank) ?? beam;
      return { ...beam, from: mix(beam.from, later.from, share), to: mix(beam.to, later.to, share) };
    }),
    wrecks: mixById(from.wrecks, to.wrecks, (a, b) => ({ ...a, ...mixHull(a, b, share) })),
    sentries: mixById(from.sentries, to.sentries, (a, b) => ({
      ...a,
      ...mixHull(a, b, share),
      gunPitch: lerp(a.gunPitch, b.gunPitch, share),
    })),
    pieces: mixById(from.pieces, to.pieces, (a, b) => ({ ...a, ...mixPose(a, b, share) })),
  };
}
