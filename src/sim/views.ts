import { HIDING } from '../content/sensing.ts';
import type { MatchSetup } from '../protocol/setup.ts';
import { type CrewView, type DeviceView, ONLOOKER, type TankView, type TeamView } from '../protocol/view.ts';
import { figuresOf } from '../rules/figures.ts';
import { standings, teamScores, ticksLeft } from './modes/referee.ts';
import { type Crew, type Device, livingTanks, type SimState, type Tank } from './state.ts';
import { activeTicksOf, conditionOf, toolPressOf, weaponPressOf } from './weapons/armsViews.ts';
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
    weapon: tank.loadout.weapons[weaponSlotOf(tank, intent)],
    loadout: tank.loadout,
    energyShare: tank.energy / figuresOf(tank.loadout).maxEnergy,
    health: tank.health,
    wheelLiftM: tank.wheelLiftM.slice(),
    digging: intent.dig,
    boosting: tank.boostTicks > 0,
    protected: tank.protectionTicks > 0,
    ...conditionOf(tank),
  };
}

function crewView(state: SimState, { id, loadout: nextLoadout, tank, respawnTicks }: Crew): CrewView {
  const loadout = tank?.loadout ?? nextLoadout;
  const { weapons, tools } = loadout;
  const charge = placedCharge(state, id);
  return {
    id,
    loadout,
    nextLoadout,
    energy: tank?.energy ?? 0,
    reloadTicks: tank?.reloadTicks.slice() ?? weapons.map(() => 0),
    weaponPresses: weapons.map((weapon) => (tank ? weaponPressOf(state, tank, weapon) : 'fire')),
    tools,
    toolActiveTicks: tools.map((tool) => (tank ? activeTicksOf(state, tank, tool) : 0)),
    toolPresses: tools.map((tool) => (tank ? toolPressOf(state, tank, tool) : 'use')),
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
export function teamViews(game: { setup: MatchSetup; state: SimState }): (team: number) => TeamView {
  const { state } = game;
  const { tick, crews } = state;
  const unseen = livingTanks(state).map((tank) => unseenTankView(crews[tank.id], tank));
  const seen = unseen.map((tank) => ({ ...tank, seen: true }));
  const shells = state.shells.map(({ id, by, weapon, stage, isFragment, position, velocity }) => ({
    id,
    by,
    weapon,
    stage,
    isFragment,
    position,
    velocity,
  }));
  const beams = livingTanks(state).flatMap((tank) => tank.arms.beam ?? []);
  const zones = state.zones.map(({ id, kind, team, position, radiusM, ageTicks, lifeTicks }) => ({
    id,
    kind,
    team,
    position,
    radiusM,
    ageTicks,
    lifeTicks,
  }));
  const wrecks = state.wrecks.map(({ id, team, loadout, position, rotation, turretYaw, ticksLeft }) => ({
    id,
    team,
    loadout,
    position,
    rotation,
    turretYaw,
    ticksLeft,
  }));
  const sentries = state.sentries
    .filter(({ coreOf }) => coreOf === null)
    .map(({ id, position, rotation, turretYaw, gunPitch, health, target }) => ({
      id,
      position,
      rotation,
      turretYaw,
      gunPitch,
      health,
      target,
    }));
  const pieces = state.collapse.pieces.map(({ id, position, rotation }) => ({ id, position, rotation }));
  const cores = state.sentries.flatMap(({ id, coreOf, position, rotation, turretYaw, health }) =>
    coreOf === null ? [] : [{ id, team: coreOf, position, rotation, turretYaw, health }],
  );
  const jewels = state.jewels.map((jewel) => ({ ...jewel }));
  const crates = state.crates.map(({ id, contents, position, isBuried }) => ({ id, contents, position, isBuried }));
  const scoring = { standings: standings(game), teamScores: teamScores(game), ticksLeft: ticksLeft(game) };
  const views: TeamView[] = [];
  return (team) => {
    const isOurs = (other: number): boolean => other === team || team === ONLOOKER;
    views[team - ONLOOKER] ??= {
      tick,
      team,
      tanks: unseen
        .map((tank, index) => (isOurs(tank.team) || crews[tank.id].seenUntil[team] >= tick ? seen[index] : tank))
        .filter((tank) => tank.seen || crews[tank.id].tank?.depthM === 0),
      crews: crews.filter((crew) => isOurs(crew.team)).map((crew) => crewView(state, crew)),
      sentries,
      pads: state.pads,
      devices: state.devices.filter((device) => team === ONLOOKER || device.knownTo.includes(team)).map(deviceView),
      pieces,
      tremors: [...(state.teams[team]?.tremors.values() ?? [])],
      shells,
      beams,
      zones,
      wrecks,
      cores,
      jewels,
      crates,
      ...scoring,
      winners: state.winners,
    };
    return views[team - ONLOOKER];
  };
}
