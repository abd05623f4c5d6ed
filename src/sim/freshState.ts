import { SENTRIES } from '../content/fixtures.ts';
import { DEFAULT_KIT, KITS } from '../content/kits.ts';
import { MODES } from '../content/modes.ts';
import { FULL_HEALTH } from '../content/tank.ts';
import { MOUNTS, TRACKS } from '../content/tankShape.ts';
import { expectFractions } from '../core/expectFractions.ts';
import { randomStream } from '../core/random.ts';
import { IDLE_INTENT } from '../protocol/command.ts';
import type { MatchSetup } from '../protocol/setup.ts';
import { figuresOf } from '../rules/figures.ts';
import { initialCollapseState } from './collapse/collapseState.ts';
import type { Body } from './physics/body.ts';

import type { Chassis, Crew, Sentry, SimState, Tank } from './state.ts';
import { freshArms } from './weapons/armsState.ts';

export function initialState(setup: MatchSetup): SimState {
  const teamCount = Math.max(MODES[setup.mode].sides === 'two' ? 2 : 1, ...setup.roster.map(({ team }) => team + 1));
  const crews = setup.roster.map(
    ({ team, loadout = KITS[DEFAULT_KIT].loadout }, id): Crew => ({
      id,
      team,
      loadout,
      intent: IDLE_INTENT,
      lastIntent: IDLE_INTENT,
      tank: null,
      life: 0,
      respawnTicks: 0,
      kills: 0,
      deaths: 0,
      friendsKilled: 0,
      sentriesDestroyed: 0,
      captures: 0,
      damageDealt: 0,
      seenUntil: new Array(teamCount).fill(-1),
      record: {
        metresDriven: 0,
        voxelsDrilled: 0,
        voxelsBuilt: 0,
        struggle: null,
        longestStuckTicks: 0,
        activeTick: 0,
        longestIdleTicks: 0,
      },
    }),
  );
  return {
    tick: 0,
    nextId: 0,
    random: randomStream(setup.seed, 'sim'),
    crews,
    teams: Array.from({ length: teamCount }, () => ({ tremors: new Map(), unsurveyed: new Map(), fresh: new Map() })),
    newChanges: new Map(),
    wrecks: [],
    sentries: [],
    pads: [],
    jewels: [],
    crates: [],
    devices: [],
    collapse: initialCollapseState(setup.map.world),
    shells: [],
    zones: [],
    constructions: [],
    floodFront: [],
    kills: [],
    craters: 0,
    winners: null,
  };
}

const LONG_AGO = -1000;

function newChassis(body: Body): Chassis {
  return { turretYaw: 0, wheelLiftM: TRACKS.wheelZ.flatMap(() => [0, 0]), load: 1, beachedTicks: 0, ...body };
}

export function newSentry(id: number, body: Body): Sentry {
  const sentry: Sentry = {
    kind: 'sentry',
    ...newChassis(body),
    id,
    coreOf: null,
    health: SENTRIES.health,
    gunPitch: 0,
    reloadTicks: 0,
    target: null,
  };
  return expectFractions(sentry, ['turretYaw', 'load', 'health', 'gunPitch']);
}

export function newTank({ id, loadout }: Crew, body: Body, protectionTicks: number): Tank {
  const { maxEnergy, startStock } = figuresOf(loadout);
  const tank: Tank = {
    kind: 'tank',
    ...newChassis(body),
    id,
    loadout,
    health: FULL_HEALTH,
    energy: maxEnergy,
    mountPitch: { gun: MOUNTS.gun.restPitch, mortar: MOUNTS.mortar.restPitch },
    reloadTicks: loadout.weapons.map(() => 0),
    triggerTicks: 0,
    toolTicks: loadout.tools.map(() => 0),
    boostTicks: 0,
    arms: freshArms(),
    protectionTicks,
    stock: startStock,
    buildHeldTicks: 0,
    layingSlabs: false,
    grade: null,
    stalledTicks: 0,
    overturnedTicks: 0,
    fallSpeedMps: 0,
    drowning: false,
    cutTick: LONG_AGO,
    burstTick: LONG_AGO,
    depthM: 0,
    hiddenTicks: 0,
    isDugIn: false,
    isRepairing: false,
    strain: 0,
    creakTicks: 0,
    hurtTick: 0,
    blame: null,
  };
  expectFractions(tank.arms, ['shieldLeft', 'bloom']);
  return expectFractions(tank, [
    'turretYaw',
    'load',
    'health',
    'energy',
    'stock',
    'fallSpeedMps',
    'depthM',
    'strain',
    'creakTicks',
  ]);
}
