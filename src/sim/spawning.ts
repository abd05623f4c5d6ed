import { SENTRIES } from '../content/fixtures.ts';
import { MODES, RESPAWN } from '../content/modes.ts';
import { WATER } from '../content/palette.ts';
import { VOXEL_M } from '../content/units.ts';
import { facing, headingOf, type Pose, toWorld } from '../core/pose.ts';
import { random } from '../core/random.ts';
import { add, distance, vec3 } from '../core/vec3.ts';
import type { Start } from '../protocol/setup.ts';
import { TANK_RADIUS_M } from '../rules/tankGeometry.ts';
import { surfaceHeight } from '../voxel/columns.ts';
import { cellOf, type VoxelWorld } from '../voxel/world.ts';
import type { Battlefield } from './battlefield.ts';
import { newTank } from './freshState.ts';
import { CUPOLA, canSee } from './sight.ts';
import { allChassis, type Crew, livingTanks } from './state.ts';

const FOOTPRINT = [-1.6, -0.8, 0, 0.8, 1.6].flatMap((x) => [-3, -2, -1, 0, 1, 2, 3].map((z) => vec3(x, 0, z)));

interface Site {
  readonly pose: Pose;
  /** How much the battle has spoilt the ground, in metres of unevenness. */
  readonly roughnessM: number;
}

/** A start as it is now: on top of whatever has been built there, or down in whatever has been dug. */
function survey(world: VoxelWorld, { position, yaw }: Start): Site {
  const rotation = facing(yaw);
  const cells = FOOTPRINT.map((spot) => cellOf(toWorld({ position, rotation }, spot)));
  const heights = cells.map(({ x, z }) => surfaceHeight(world, x, z));
  const isFlooded = cells.some(({ x, z }, index) => world.voxel(x, heights[index], z) === WATER);
  const highest = Math.max(...heights);
  return {
    pose: { position: vec3(position.x, highest * VOXEL_M, position.z), rotation },
    roughnessM: (highest - Math.min(...heights)) * VOXEL_M + (isFlooded ? RESPAWN.floodedAsRoughM : 0),
  };
}

function isVacant({ state }: Battlefield, { position }: Pose): boolean {
  return allChassis(state).every((chassis) => distance(chassis.position, position) > 2 * TANK_RADIUS_M);
}

/** Out of every enemy's sight if that can be, on sound ground, and a short drive from the fight. */
function safestSite(field: Battlefield, crew: Crew): Site | null {
  const { world, state } = field;
  const enemies = livingTanks(state).filter((tank) => state.crews[tank.id].team !== crew.team);
  let best: { site: Site; penaltyM: number } | null = null;
  for (const start of field.setup.map.starts) {
    const site = survey(world, start);
    if (!isVacant(field, site.pose)) continue;
    const { position } = site.pose;
    const nearestM = Math.min(RESPAWN.farthestM, ...enemies.map((enemy) => distance(enemy.position, position)));
    let penaltyM =
      Math.abs(nearestM - RESPAWN.idealDistanceM) +
      Math.max(0, RESPAWN.nearestM - nearestM) * RESPAWN.crowdingPenalty +
      Math.max(0, site.roughnessM - 1) * RESPAWN.roughnessPenalty +
      Number(state.sentries.some((sentry) => distance(sentry.position, position) < SENTRIES.clearanceM)) *
        RESPAWN.nearSentryPenaltyM +
      random(state.random) * RESPAWN.varietyM;
    if (best && penaltyM >= best.penaltyM) continue;
    const eye = add(position, CUPOLA);
    if (enemies.some((enemy) => canSee(world, toWorld(enemy, CUPOLA), eye))) penaltyM += RESPAWN.inSightPenaltyM;
    if (!best || penaltyM < best.penaltyM) best = { site, penaltyM };
  }
  return best?.site ?? null;
}

function spawn(field: Battlefield, crew: Crew, { pose }: Site): void {
  crew.tank = newTank(crew, field.physics.addHull(pose), MODES[field.setup.mode].protectionTicks);
  crew.life++;
  crew.respawnTicks = 0;
  crew.seenUntil.fill(-1);
  crew.record.struggle = null;
  crew.record.activeTick = field.state.tick;
  field.events.push({ type: 'spawned', tank: crew.id, position: pose.position, yaw: headingOf(pose) });
}

/** Entrants beyond the map's starts join as starts are left free. */
export function spawnAtStarts(field: Battlefield): void {
  const { starts } = field.setup.map;
  for (const crew of field.state.crews) {
    if (crew.id < starts.length) spawn(field, crew, survey(field.world, starts[crew.id]));
    else crew.respawnTicks = RESPAWN.retryTicks + crew.id;
  }
}

export function respawnWhenDue(field: Battlefield, crew: Crew): void {
  if (--crew.respawnTicks > 0) return;
  const site = safestSite(field, crew);
  if (site) spawn(field, crew, site);
  else crew.respawnTicks = RESPAWN.retryTicks;
}
