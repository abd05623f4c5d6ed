import { AIR, FIRST_SOLID } from '../../content/palette.ts';
import { type PlantedToolId, TOOLS } from '../../content/tools.ts';
import type { Trigger } from '../../content/weapons/weapon.ts';
import { CAPS, WEAPON_IDS, WEAPONS } from '../../content/weapons.ts';
import { closestPointInBox } from '../../core/box.ts';
import { addScaled, DOWN, distance, UP, type Vec3, ZERO } from '../../core/vec3.ts';
import type { DeviceKind } from '../../protocol/view.ts';
import { hullBox, TANK_RADIUS_M } from '../../rules/tankGeometry.ts';
import { castRay } from '../../voxel/ray.ts';
import type { Battlefield } from '../battlefield.ts';
import type { Device, SimState } from '../state.ts';
import { hurt, weaknessOf } from '../tank/damage.ts';
import { explode } from './blast.ts';
import { openPit } from './effects/digging.ts';

/** How far behind a device's point its ground is looked for. */
const FOOTING_M = 0.2;

/** Asked of every device in every tick, which a `Map` answers sooner than a table's keys do. */
const TRIGGERS = new Map<DeviceKind, Trigger>(WEAPON_IDS.map((id) => [id, WEAPONS[id].trigger]));

function isTool(kind: DeviceKind): kind is PlantedToolId {
  return !TRIGGERS.has(kind);
}

function triggerOf(kind: DeviceKind): Trigger | null {
  return TRIGGERS.get(kind) ?? null;
}

export function isArmed(device: Device): boolean {
  const trigger = triggerOf(device.kind);
  return trigger === null || !('armingTicks' in trigger) || device.ageTicks >= trigger.armingTicks;
}

export function isDugIn(device: Device): boolean {
  return triggerOf(device.kind)?.kind === 'proximity' && isArmed(device);
}

/** The charge that a tank has placed, and sets off with its next press. */
export function placedCharge(state: SimState, tank: number): Device | undefined {
  return state.devices.find((device) => device.by === tank && triggerOf(device.kind)?.kind === 'remote');
}

/** Sticks a device to the ground at a point. Past its weapon's limit, its owner's oldest is lost. */
export function plant(field: Battlefield, kind: DeviceKind, by: number, position: Vec3, normal: Vec3): void {
  const { state } = field;
  const trigger = triggerOf(kind);
  const own = state.devices.filter((device) => device.by === by && device.kind === kind);
  if (trigger?.kind === 'proximity' && own.length >= trigger.most)
    state.devices = state.devices.filter((device) => device !== own[0]);
  const { team } = state.crews[by];
  state.devices.push({
    id: state.nextId++,
    kind,
    by,
    team,
    position,
    normal,
    ageTicks: 0,
    shakenBy: null,
    knownTo: [team],
  });
  if (state.devices.length > CAPS.devices) state.devices.shift();
  field.events.push({ type: 'planted', by, kind, position });
}

/** One whose ground has gone drops to the next. Returns the voxel that holds it. */
function keepOnGround({ world }: Battlefield, device: Device): number {
  const voxel = world.voxelAt(addScaled(device.position, device.normal, -FOOTING_M));
  if (voxel >= FIRST_SOLID) return voxel;
  const below = castRay(world, addScaled(device.position, device.normal, FOOTING_M), DOWN, world.sizeM.y);
  if (!below) return AIR;
  device.position = below.point;
  device.normal = UP;
  return below.voxel;
}

/** Returns whether the device is still there. */
function work(field: Battlefield, device: Device): boolean {
  const { state } = field;
  const { kind, by, position } = device;
  const voxel = keepOnGround(field, device);
  device.ageTicks++;
  // A charge's wire, and a beacon's link, end with the tank that laid them.
  if ((kind === 'teleport' || triggerOf(kind)?.kind === 'remote') && !state.crews[by].tank) return false;
  if (isTool(kind)) return device.shakenBy === null && device.ageTicks < TOOLS[kind].activeTicks;

  const { trigger, hitDamage, effect, areaM = 0 } = WEAPONS[kind];
  const victim =
    trigger.kind === 'proximity' && isArmed(device)
      ? state.crews.find(
          ({ team, tank }) =>
            tank &&
            team !== device.team &&
            distance(tank.position, position) < TANK_RADIUS_M + trigger.radiusM &&
            distance(closestPointInBox(hullBox(tank), position), position) <= trigger.radiusM,
        )?.tank
      : undefined;
  if (!victim && device.shakenBy === null) return true;
  explode(
    field,
    { by: device.shakenBy ?? by, weapon: kind },
    { point: device.position, normal: device.normal, tank: victim ?? null, voxel },
    device.normal,
  );
  if (effect?.kind === 'pit') {
    openPit(field, by, victim?.position ?? position, areaM, effect.depthM);
    // At road speed a tank would sail across.
    if (victim) victim.velocity = ZERO;
  }
  if (victim)
    hurt(field, victim, {
      by,
      cause: kind,
      amount: hitDamage * weaknessOf(victim, 'belly'),
      from: position,
      facing: 'belly',
    });
  return false;
}

/** Charges, mines and planted tools. A blast nearby sets off the first two and breaks the last. */
export function workDevices(field: Battlefield): void {
  field.state.devices = field.state.devices.filter((device) => work(field, device));
}
