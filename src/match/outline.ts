import type { CrewOutline, HullOutline, MatchOutline } from '../protocol/outline.ts';
import type { Crew, Sentry, Tank } from '../sim/state.ts';
import type { Match } from './match.ts';

function hullOutline({ position, rotation, turretYaw, health }: Tank | Sentry): HullOutline {
  return { position, rotation, turretYaw, health };
}

function crewOutline(crew: Crew): CrewOutline {
  const { loadout, tank, respawnTicks, kills, deaths, friendsKilled, sentriesDestroyed, captures, damageDealt } = crew;
  return {
    loadout,
    tank: tank && { ...hullOutline(tank), loadout: tank.loadout, energy: tank.energy, stock: tank.stock },
    respawnTicks: respawnTicks === Infinity ? null : respawnTicks,
    ...{ kills, deaths, friendsKilled, sentriesDestroyed, captures, damageDealt },
  };
}

/** Each field is named, so that what is added to the simulation never finds its way into a save. */
export function outlineOf({ setup, state, world }: Match): MatchOutline {
  const changedByOthers = (team: number): number[] =>
    [...state.newChanges].filter(([, change]) => change.team !== team).map(([cell]) => cell);
  const hasPlayer = (team: number): boolean => setup.roster.some((each) => each.team === team && each.skill === null);
  return {
    tick: state.tick,
    waterLevel: world.waterLevel,
    crews: state.crews.map(crewOutline),
    sentries: state.sentries.map((sentry) => ({ ...hullOutline(sentry), coreOf: sentry.coreOf })),
    jewels: state.jewels.map(({ position, carrier, returnTicks }) => ({ position, carrier, returnTicks })),
    crates: state.crates.map(({ contents, position, ticksLeft }) => ({ contents, position, ticksLeft })),
    devices: state.devices.map(({ kind, by, position, normal, knownTo }) => ({
      ...{ kind, by, position, normal },
      knownTo: [...knownTo],
    })),
    unsurveyed: state.teams.map(({ unsurveyed, fresh }, team) =>
      hasPlayer(team) ? [...unsurveyed.keys(), ...fresh.keys(), ...changedByOthers(team)] : [],
    ),
  };
}
