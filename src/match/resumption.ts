import { Bots } from '../bots/bots.ts';
import { randomStream } from '../core/random.ts';
import type { MatchEvent } from '../protocol/event.ts';
import type { CrewOutline, MatchOutline } from '../protocol/outline.ts';
import type { Recording } from '../protocol/recording.ts';
import type { MatchSetup } from '../protocol/setup.ts';
import { figuresOf } from '../rules/figures.ts';
import { voxelsOfCell } from '../rules/surveyCells.ts';
import { type Battlefield, emptyOutput } from '../sim/battlefield.ts';
import { placeFixtures } from '../sim/fixtures/placement.ts';
import { initialState, newSentry, newTank } from '../sim/freshState.ts';
import { basesOf } from '../sim/modes/bases.ts';
import { loadPhysics, Physics } from '../sim/physics/physics.ts';
import { crownM } from '../sim/sensing/survey.ts';
import type { Crew } from '../sim/state.ts';
import { plant } from '../sim/weapons/devices.ts';
import { PartGraph } from '../voxel/structure/partGraph.ts';
import { VoxelWorld, type WorldData } from '../voxel/world.ts';
import { Match, type MatchSnapshot } from './match.ts';

/** A snapshot without its voxels, which are stored more compactly. It means nothing to another build. */
export interface ExactState extends Omit<MatchSnapshot, 'world'> {
  readonly build: string;
  readonly chunkVersions: readonly number[];
  readonly replay?: ReplaySoFar;
}

/** How the match came to be as it is. With an `id`, what follows replaces the replay that is kept under it. */
interface ReplaySoFar {
  readonly id?: string;
  readonly recording: Recording;
}

/** Where a suspended match had got to. */
export interface Resumption {
  readonly world: WorldData;
  readonly outline: MatchOutline;
  /** An `ExactState` of this build or of any other, or nothing. */
  readonly exact: unknown;
}

export function exactStateOf(match: Match, build: string, replay?: ReplaySoFar): ExactState {
  const { world, ...rest } = match.snapshot();
  return { ...rest, build, replay, chunkVersions: world.chunks.map(({ version }) => version) };
}

/** Exactly, if this build saved it; otherwise from its outline. */
export async function resumeMatch(
  setup: MatchSetup,
  from: Resumption,
  build: string,
): Promise<{ match: Match; isExact: boolean }> {
  const exact = from.exact as ExactState | null | undefined;
  const match = exact?.build === build && (await restoreExactly(setup, from.world, exact).catch(() => null));
  return match ? { match, isExact: true } : { match: await rebuildMatch(setup, from), isExact: false };
}

/** From its outline, with fresh bodies and bots. */
export async function rebuildMatch(setup: MatchSetup, from: Resumption): Promise<Match> {
  await loadPhysics();
  return Match.restore(setup, snapshotOfOutline(setup, from));
}

/** The page draws only those falling pieces whose start it has heard of. */
export function announceFalling({ state }: Match): MatchEvent[] {
  return state.collapse.pieces.map(({ id, lump, position }) => ({ type: 'brokeOff', piece: id, lump, position }));
}

async function restoreExactly(setup: MatchSetup, world: WorldData, exact: ExactState): Promise<Match> {
  const chunks = world.chunks.map((chunk, index) => ({ ...chunk, version: exact.chunkVersions[index] }));
  return Match.restore(setup, { ...exact, world: { ...world, chunks } });
}

function snapshotOfOutline(setup: MatchSetup, { world: scarred, outline }: Resumption): MatchSnapshot {
  const { tick } = outline;
  const world = new VoxelWorld(scarred);
  const physics = new Physics(world);
  const fresh = initialState({ ...setup, map: { ...setup.map, world: scarred } });
  const state = { ...fresh, tick, random: randomStream(setup.seed, `sim from ${tick}`) };
  const field: Battlefield = { setup, world, physics, graph: new PartGraph(world), state, ...emptyOutput() };
  for (const crew of state.crews) restoreCrew(field, crew, outline.crews[crew.id]);
  restoreFixtures(field, outline);
  state.teams.forEach(({ unsurveyed }, team) => {
    for (const cell of outline.unsurveyed[team] ?? []) unsurveyed.set(cell, crownM(voxelsOfCell(world.size, cell)));
  });
  const bots = new Bots(setup, world).snapshot();
  bots.navigation.tick = tick;
  const snapshot = { world: scarred, state, physics: physics.snapshot(), bots };
  physics.dispose();
  return snapshot;
}

function restoreCrew({ physics, state }: Battlefield, crew: Crew, { tank, respawnTicks, ...rest }: CrewOutline): void {
  Object.assign(crew, rest, { respawnTicks: respawnTicks ?? Infinity, life: rest.deaths + (tank ? 1 : 0) });
  crew.record.activeTick = state.tick;
  if (!tank) return;
  const { loadout, turretYaw, health, energy, stock } = tank;
  const body = physics.addHull(tank, figuresOf(loadout).massKg);
  crew.tank = { ...newTank({ ...crew, loadout }, body, 0), turretYaw, health, energy, stock };
}

function restoreFixtures(field: Battlefield, { sentries, jewels, crates, devices }: MatchOutline): void {
  const { setup, state, physics } = field;
  // Pads stand where they always did, and go with their ground in the first tick. Sentries may have moved or died.
  placeFixtures(field);
  for (const sentry of state.sentries) physics.remove(sentry);
  state.sentries = sentries.map(({ position, rotation, ...rest }) => ({
    ...newSentry(state.nextId++, physics.addHull({ position, rotation })),
    ...rest,
  }));
  state.jewels = jewels.map((jewel, team) => ({ ...jewel, team, home: basesOf(setup)[team].position }));
  state.crates = crates.map((crate) => ({ ...crate, id: state.nextId++, isBuried: false }));
  for (const { kind, by, position, normal, knownTo } of devices) {
    plant(field, kind, by, position, normal);
    state.devices.at(-1)?.knownTo.splice(0, Infinity, ...knownTo);
  }
}
