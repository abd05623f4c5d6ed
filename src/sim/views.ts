import { HIDING } from '../content/sensing.ts';
import { TOOLS } from '../content/tools.ts';
import { toWorld } from '../core/pose.ts';
import { addScaled, UP } from '../core/vec3.ts';
import {
  type CoreView,
  type CrewView,
  type DeviceView,
  ONLOOKER,
  type TankView,
  type TeamView,
} from '../protocol/view.ts';
import { surfaceOverM } from '../rules/cover.ts';
import { figuresOf } from '../rules/figures.ts';
import type { Battlefield } from './battlefield.ts';
import { standings, teamScores, ticksLeft } from './modes/referee.ts';
import { CUPOLA, canSee } from './sight.ts';
import { type Crew, type Device, livingTanks, type SimState, type Tank } from './state.ts';
import type { Zone } from './weapons/armsState.ts';
import { activeTicksOf, toolPressOf, weaponPressOf } from './weapons/armsViews.ts';
import { isArmed, placedCharge } from './weapons/devices.ts';
import { weaponSlotOf } from './weapons/gunnery.ts';

function tankView({ team, life, intent }: Crew, tank: Tank, seen: boolean): TankView {
  const { running, shieldLeft, fire, corrodedTicks } = tank.arms;
  return {
    id: tank.id,
    team,
    life,
    seen,
    position: tank.position,
    rotation: tank.rotation,
    velocity: tank.velocity,
    turretYaw: tank.turretYaw,
    mountPitch: { gun: tank.mountPitch.gun, mortar: tank.mountPitch.mortar },
    weapon: tank.loadout.weapons[weaponSlotOf(tank, intent)],
    loadout: tank.loadout,
    energyShare: tank.energy / figuresOf(tank.loadout).maxEnergy,
    health: tank.health,
    wheelLiftM: tank.wheelLiftM.slice(),
    digging: intent.dig,
    boosting: tank.boostTicks > 0,
    protected: tank.protectionTicks > 0,
    shieldShare: running.shield > 0 ? shieldLeft / TOOLS.shield.soaks : 0,
    burning: fire !== null,
    corroded: corrodedTicks > 0,
    mending: running.repair > 0,
    jetting: running.jets > 0,
    snorkelling: running.snorkel > 0,
    scuttleTicks: running.scuttle,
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
export function teamViews(game: Pick<Battlefield, 'setup' | 'state' | 'world'>): (team: number) => TeamView {
  const { state } = game;
  const { tick, crews } = state;
  const tanks = livingTanks(state);
  const seen: (TankView | null)[] = crews.map(() => null);
  const unseen = seen.slice();
  const isKnownTo = (team: number, id: number): boolean =>
    team === ONLOOKER || crews[id].team === team || crews[id].seenUntil[team] >= tick;
  /** What is under the ground shows only to those who see or sense it. */
  const isHiddenFrom = (team: number, id: number): boolean => (crews[id].tank?.depthM ?? 0) > 0 && !isKnownTo(team, id);
  const tanksFor = (team: number): TankView[] => {
    const shown: TankView[] = [];
    for (const tank of tanks) {
      const isSeen = isKnownTo(team, tank.id);
      if (!isSeen && tank.depthM > 0) continue;
      const made = isSeen ? seen : unseen;
      const view = made[tank.id] ?? tankView(crews[tank.id], tank, isSeen);
      made[tank.id] = view;
      shown.push(view);
    }
    return shown;
  };
  const shells = state.shells.map(({ id, by, weapon, stage, isFragment, position, velocity }) => ({
    id,
    by,
    weapon,
    stage,
    isFragment,
    position,
    velocity,
  }));
  const beams = tanks.map((tank) => tank.arms.beam).filter((beam) => beam !== null);
  const zones = state.zones.map(({ id, kind, team, position, radiusM, ageTicks, lifeTicks }) => ({
    id,
    kind,
    team,
    position,
    radiusM,
    ageTicks,
    lifeTicks,
  }));
  const isSecret = ({ by, position }: Zone, team: number): boolean =>
    isHiddenFrom(team, by) &&
    surfaceOverM(game.world, addScaled(position, UP, 1)) !== null &&
    !tanks.some(
      (tank) => crews[tank.id].team === team && canSee(game.world, toWorld(tank, CUPOLA), addScaled(position, UP, 1)),
    );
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
  const cores: CoreView[] = [];
  for (const { id, coreOf, position, rotation, turretYaw, health } of state.sentries) {
    if (coreOf !== null) cores.push({ id, team: coreOf, position, rotation, turretYaw, health });
  }
  const jewels = state.jewels.map((jewel) => ({ ...jewel }));
  const crates = state.crates.map(({ id, contents, position, isBuried }) => ({ id, contents, position, isBuried }));
  const scoring = { standings: standings(game), teamScores: teamScores(game), ticksLeft: ticksLeft(game) };
  const views: TeamView[] = [];
  return (team) => {
    const isOurs = (other: number): boolean => other === team || team === ONLOOKER;
    views[team - ONLOOKER] ??= {
      tick,
      team,
      tanks: tanksFor(team),
      crews: crews.filter((crew) => isOurs(crew.team)).map((crew) => crewView(state, crew)),
      sentries,
      pads: state.pads,
      devices: state.devices.filter((device) => team === ONLOOKER || device.knownTo.includes(team)).map(deviceView),
      pieces,
      tremors: [...(state.teams[team]?.tremors.values() ?? [])],
      shells,
      beams: beams.filter((beam) => !isHiddenFrom(team, beam.tank)),
      zones: zones.filter((_, index) => !isSecret(state.zones[index], team)),
      wrecks,
      cores,
      jewels,
      crates,
      standings: scoring.standings,
      teamScores: scoring.teamScores,
      ticksLeft: scoring.ticksLeft,
      winners: state.winners,
    };
    return views[team - ONLOOKER];
  };
}
