import { LOADOUT } from '../content/weapons.ts';
import type { CrewView, TankView, TeamView } from '../protocol/view.ts';
import { standings, ticksLeft } from './modes/skirmish.ts';
import { type Crew, livingTanks, type SimState, type Tank } from './state.ts';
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

function crewView({ id, tank, respawnTicks }: Crew): CrewView {
  return {
    id,
    reloadTicks: tank?.reloadTicks.slice() ?? LOADOUT.map(() => 0),
    toolTicks: tank?.toolTicks ?? 0,
    stock: Math.floor(tank?.stock ?? 0),
    respawnTicks,
    drowning: tank?.drowning ?? false,
    layingSlabs: tank?.layingSlabs ?? false,
  };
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
  const table = standings(state);
  const views: TeamView[] = [];
  return (team) => {
    views[team] ??= {
      tick,
      team,
      tanks: unseen.map((tank, index) =>
        tank.team === team || crews[tank.id].seenUntil[team] >= tick ? seen[index] : tank,
      ),
      crews: crews.filter((crew) => crew.team === team).map(crewView),
      shells,
      wrecks,
      standings: table,
      ticksLeft: ticksLeft(state),
      winners: state.winners,
    };
    return views[team];
  };
}
