import { SENTRIES } from '../content/fixtures.ts';
import { PROTECTION_TICKS, RESPAWN } from '../content/modes.ts';
import { BUNKER } from '../content/objectives.ts';
import { WATER } from '../content/palette.ts';
import { VOXEL_M } from '../content/units.ts';
import { facing, headingOf, type Pose, toWorld } from '../core/pose.ts';
import { random } from '../core/random.ts';
import { add, distance, flatDistance, vec3 } from '../core/vec3.ts';
import type { Start } from '../protocol/setup.ts';
import { figuresOf } from '../rules/figures.ts';
import { TANK_RADIUS_M } from '../rules/tankGeometry.ts';
import { floorBelow, surfaceHeight } from '../voxel/columns.ts';
import { cellOf, type VoxelWorld } from '../voxel/world.ts';
import type { Battlefield } from './battlefield.ts';
import { newTank } from './freshState.ts';
import { basesOf } from './modes/bases.ts';
import { RULES } from './modes/referee.ts';
import { CUPOLA, canSee } from './sight.ts';
import { allChassis, type Crew, livingTanks } from './state.ts';

const FOOTPRINT = [-1.6, -0.8, 0, 0.8, 1.6].flatMap((x) => [-3, -2, -1, 0, 1, 2, 3].map((z) => vec3(x, 0, z)));

/** Clear of a bunker's corners. */
const BASE_CLEARANCE_M = 1.5 * (BUNKER.halfSideM + BUNKER.wallM) + TANK_RADIUS_M;

/** Under a roof the floor is looked for from this many voxels over the start. */
const INDOOR_STEP = 2;

interface Site {
  readonly pose: Pose;
  /** How much the battle has spoilt the ground, in metres of unevenness. */
  readonly roughnessM: number;
}

/** A start as it is now: on top of whatever has been built there, or down in whatever has been dug. */
function survey(world: VoxelWorld, { position, yaw, isIndoors }: Start): Site {
  const rotation = facing(yaw);
  const cells = FOOTPRINT.map((spot) => cellOf(toWorld({ position, rotation }, spot)));
  const heights = cells.map(({ x, y, z }) =>
    isIndoors ? floorBelow(world, x, y + INDOOR_STEP, z) : surfaceHeight(world, x, z),
  );
  const isFlooded = cells.some(({ x, z }, index) => world.voxel(x, heights[index], z) === WATER);
  const highest = Math.max(...heights);
  return {
    pose: { position: vec3(position.x, highest * VOXEL_M, position.z), rotation },
    roughnessM: (highest - Math.min(...heights)) * VOXEL_M + (isFlooded ? RESPAWN.floodedAsRoughM : 0),
  };
}

function isVacant({ state, setup }: Battlefield, { position }: Pose): boolean {
  return (
    allChassis(state).every((chassis) => distance(chassis.position, position) > 2 * TANK_RADIUS_M) &&
    basesOf(setup).every((base) => flatDistance(base.position, position) > BASE_CLEARANCE_M)
  );
}

/** Out of every enemy's sight if that can be, on sound ground, and a short drive from the fight. */
function safestSite(field: Battlefield, crew: Crew): Site | null {
  const { world, state } = field;
  const enemies = livingTanks(state).filter((tank) => state.crews[tank.id].team !== crew.team);
  const base = basesOf(field.setup).at(crew.team);
  let best: { site: Site; penaltyM: number } | null = null;
  for (const start of field.setup.map.starts) {
    const site = survey(world, start);
    if (!isVacant(field, site.pose)) continue;
    const { position } = site.pose;
    const nearestM = Math.min(RESPAWN.farthestM, ...enemies.map((enemy) => distance(enemy.position, position)));
    let penaltyM =
      Math.abs(nearestM - RESPAWN.idealDistanceM) +
      (base ? Math.abs(distance(base.position, position) - RESPAWN.fromBaseM) * RESPAWN.fromBasePenalty : 0) +
      Math.max(0, RESPAWN.nearestM - nearestM) * RESPAWN.crowdingPenalty +
      Math.max(0, site.roughnessM - 1) * RESPAWN.roughnessPenalty +
      Number(
        state.sentries.some(
          (sentry) => sentry.coreOf === null && distance(sentry.position, position) < SENTRIES.clearanceM,
        ),
      ) *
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
  crew.tank = newTank(crew, field.physics.addHull(pose, figuresOf(crew.loadout).massKg), PROTECTION_TICKS);
  crew.life++;
  crew.respawnTicks = 0;
  crew.seenUntil.fill(-1);
  crew.record.struggle = null;
  crew.record.activeTick = field.state.tick;
  field.events.push({ type: 'spawned', tank: crew.id, position: pose.position, yaw: headingOf(pose) });
}

/** With sides, the free start nearest to its base. */
function firstSite(field: Battlefield, crew: Crew): Site | undefined {
  const { starts } = field.setup.map;
  const base = basesOf(field.setup).at(crew.team);
  if (!base) return starts[crew.id] && survey(field.world, starts[crew.id]);
  return starts
    .toSorted((a, b) => distance(a.position, base.position) - distance(b.position, base.position))
    .map((start) => survey(field.world, start))
    .find((site) => isVacant(field, site.pose));
}

/** The crew's post if the mode has posts, and otherwise the `usual` site. */
function siteFor(field: Battlefield, crew: Crew, usual: typeof firstSite | typeof safestSite): Site | null {
  const { postOf } = RULES[field.setup.mode];
  if (!postOf) return usual(field, crew) ?? null;
  const post = postOf(field, crew);
  if (!post) return null;
  const pose = { position: post.position, rotation: facing(post.yaw) };
  const site = post.isIndoors ? { pose, roughnessM: 0 } : survey(field.world, post);
  return isVacant(field, site.pose) ? site : null;
}

/** Entrants beyond the map's starts join as starts are left free. */
export function spawnAtStarts(field: Battlefield): void {
  for (const crew of field.state.crews) {
    const site = siteFor(field, crew, firstSite);
    if (site) spawn(field, crew, site);
    else crew.respawnTicks = RESPAWN.retryTicks + crew.id;
  }
}

export function respawnWhenDue(field: Battlefield, crew: Crew): void {
  if (--crew.respawnTicks > 0) return;
  const site = siteFor(field, crew, safestSite);
  if (site) spawn(field, crew, site);
  else crew.respawnTicks = RESPAWN.retryTicks;
}
