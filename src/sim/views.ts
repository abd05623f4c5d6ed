import { HIDING } from '../content/sensing.ts';
import { KITS } from '../content/tools.ts';
import { LOADOUT } from '../content/weapons.ts';
import type { CrewView, DeviceView, TankView, TeamView } from '../protocol/view.ts';
import { standings, ticksLeft } from './modes/skirmish.ts';
import { type Crew, type Device, livingTanks, type SimState, type Tank } from './state.ts';
import { isArmed, placedCharge } from './weapons/devices.ts';
import { weaponSlotOf } from './weapons/gunnery.ts';

function unseenTankView({ team, life, intent }: Crew, tank: Tank): TankView {
  return {
    id: tank.id,
    team,
    life,
    seen: false,
    position: tank.position,
    rotation: tank.rotation,
    velocity: tank.velocity,
    turretYaw: tank.turretYaw,
    mountPitch: { ...tank.mountPitch },
    weapon: LOADOUT[weaponSlotOf(intent)],
    health: tank.health,
    wheelLiftM: tank.wheelLiftM.slice(),
    digging: intent.dig,
    boosting: tank.boostTicks > 0,
    protected: tank.protectionTicks > 0,
  };
}

function crewView(state: SimState, { id, kit, tank, respawnTicks }: Crew): CrewView {
  const { tools } = KITS[kit];
  const charge = placedCharge(state, id);
  return {
    id,
    reloadTicks: tank?.reloadTicks.slice() ?? LOADOUT.map(() => 0),
    tools,
    toolTicks: tank?.toolTicks.slice() ?? tools.map(() => 0),
    charge: charge ? (isArmed(charge) ? 'armed' : 'arming') : 'none',
    depthM: tank?.depthM ?? 0,
    hidingTicksLeft: Math.max(0, HIDING.exposedAfterTicks - (tank?.hiddenTicks ?? 0)),
    gradePitch: tank?.grade?.pitch ?? null,
    leavingPit: tank?.grade?.isEscape ?? false,
    dugIn: tank?.isDugIn ?? false,
    repairing: tank?.isRepairing ?? false,
    strain: tank?.strain ?? 0,
    stock: Math.floor(tank?.stock ?? 0),
    respawnTicks,
    drowning: tank?.drowning ?? false,
    layingSlabs: tank?.layingSlabs ?? false,
  };
}

function deviceView(device: Device): DeviceView {
  const { id, kind, by, team, position, normal } = device;
  return { id, kind, by, team, position, normal, armed: isArmed(device) };
}

/** Makes the views of the present tick. What all teams see alike is made once and shared between them. */
export function teamViews(state: SimState): (team: number) => TeamView {
  const { tick, crews } = state;
  const unseen = livingTanks(state).map((tank) => unseenTankView(crews[tank.id], tank));
  const seen = unseen.map((tank) => ({ ...tank, seen: true }));
  const shells = state.shells.map(({ id, weapon, position, velocity }) => ({ id, weapon, position, velocity }));
  const wrecks = state.wrecks.map(({ id, team, position, rotation, turretYaw, ticksLeft }) => ({
    id,
    team,
    position,
    rotation,
    turretYaw,
    ticksLeft,
  }));
  const sentries = state.sentries.map(({ id, position, rotation, turretYaw, gunPitch, health, target }) => ({
    id,
    position,
    rotation,
    turretYaw,
    gunPitch,
    health,
    target,
  }));
  const pieces = state.collapse.pieces.map(({ id, position, rotation }) => ({ id, position, rotation }));
  const table = standings(state);
  const views: TeamView[] = [];
  return (team) => {
    views[team] ??= {
      tick,
      team,
      tanks: unseen
        .map((tank, index) => (tank.team === team || crews[tank.id].seenUntil[team] >= tick ? seen[index] : tank))
        .filter((tank) => tank.seen || crews[tank.id].tank?.depthM === 0),
      crews: crews.filter((crew) => crew.team === team).map((crew) => crewView(state, crew)),
      sentries,
      pads: state.pads,
      devices: state.devices.filter((device) => device.knownTo.includes(team)).map(deviceView),
      pieces,
      tremors: [...state.teams[team].tremors.values()],
      shells,
      wrecks,
      standings: table,
      ticksLeft: ticksLeft(state),
      winners: state.winners,
    };
    return views[team];
  };
}
