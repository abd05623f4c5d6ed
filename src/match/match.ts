import { Bots, type BotsSnapshot } from '../bots/bots.ts';
import { formatHash, hashText, hashWords } from '../core/hash.ts';
import type { Command } from '../protocol/command.ts';
import type { MatchDebug } from '../protocol/frame.ts';
import type { Entrant, MatchSetup } from '../protocol/setup.ts';
import type { TeamView } from '../protocol/view.ts';
import { followUpEdits } from '../sim/aftermath.ts';
import { type Battlefield, editTerrain, emptyOutput, type TickOutput } from '../sim/battlefield.ts';
import { sweepOn } from '../sim/collapse/looseGround.ts';
import { placeFixtures } from '../sim/fixtures/placement.ts';
import { initialState } from '../sim/freshState.ts';
import { RULES } from '../sim/modes/referee.ts';
import { loadPhysics, Physics, type PhysicsSnapshot } from '../sim/physics/physics.ts';
import { spawnAtStarts } from '../sim/spawning.ts';
import { allChassis, type SimState } from '../sim/state.ts';
import { runTick } from '../sim/tick.ts';
import { teamViews } from '../sim/views.ts';
import type { Edit } from '../voxel/edit.ts';
import { PartGraph } from '../voxel/structure/partGraph.ts';
import { VoxelWorld, type WorldData } from '../voxel/world.ts';

/** Plain data. With the setup, the same build resumes from it exactly. */
export interface MatchSnapshot {
  readonly world: WorldData;
  readonly state: SimState;
  readonly physics: PhysicsSnapshot;
  readonly bots: BotsSnapshot;
}

/** JSON would write a Map as `{}`. Chunks' versions and the order of a loadout's keys depend on where they were read. */
function hashable(key: string, value: unknown): unknown {
  if (key === 'sortedVersions') return undefined;
  if (key === 'loadout' && value) return Object.entries(value).sort();
  return value instanceof Map ? [...value] : value;
}

/** A match is a function of its setup and its players' commands. The page, the command line and tests all run this. */
export class Match {
  readonly world: VoxelWorld;
  readonly state: SimState;
  /** What happened as the match was made: what the mode built, and the first spawns. */
  readonly opening: TickOutput = emptyOutput();
  readonly physics: Physics;
  private readonly graph: PartGraph;
  private bots: Bots;
  private views: ((team: number) => TeamView) | null = null;

  static async create(setup: MatchSetup): Promise<Match> {
    await loadPhysics();
    return new Match(setup);
  }

  static async restore(setup: MatchSetup, snapshot: MatchSnapshot): Promise<Match> {
    await loadPhysics();
    return new Match(setup, snapshot);
  }

  private constructor(
    public setup: MatchSetup,
    snapshot?: MatchSnapshot,
  ) {
    this.world = new VoxelWorld(snapshot?.world ?? setup.map.world);
    this.world.rememberSurface();
    this.state = snapshot ? structuredClone(snapshot.state) : initialState(setup);
    this.physics = new Physics(this.world, snapshot?.physics);
    this.bots = new Bots(setup, this.world, snapshot?.bots);
    this.graph = new PartGraph(this.world);
    if (snapshot) return;
    const field = this.battlefield(this.opening);
    RULES[setup.mode].open?.(field);
    followUpEdits(field);
    sweepOn(field);
    this.bots.observe(field.events, field.changes);
    spawnAtStarts(field);
    placeFixtures(field);
  }

  get tick(): number {
    return this.state.tick;
  }

  get isOver(): boolean {
    return this.state.winners !== null;
  }

  step(playerCommands: readonly Command[] = []): TickOutput {
    const output: TickOutput = emptyOutput();
    runTick(this.battlefield(output), [...playerCommands, ...this.bots.think((team) => this.viewFor(team))]);
    this.views = null;
    this.bots.observe(output.events, output.changes);
    return output;
  }

  /** Changes who drives the tanks, between ticks. A bot that stays keeps its mind. */
  reseat(roster: readonly Entrant[]): void {
    this.setup = { ...this.setup, roster };
    this.bots = new Bots(this.setup, this.world, this.bots.snapshot());
  }

  /** Changes the terrain between ticks, with all that follows from it: for scenes and benchmarks. */
  stageEdit(edit: Edit): TickOutput {
    const output = emptyOutput();
    const field = this.battlefield(output);
    editTerrain(field, edit, null);
    followUpEdits(field);
    this.bots.observe(output.events, output.changes);
    return output;
  }

  viewFor(team: number): TeamView {
    this.views ??= teamViews(this);
    return this.views(team);
  }

  /** Terrain, bodies and all the rest, apart, so that a mismatch names its source. */
  hash(): string {
    const bodies = [...allChassis(this.state), ...this.state.collapse.pieces].map(
      ({ position, rotation, velocity, spin }) => [position, rotation, velocity, spin],
    );
    const parts = [this.world.hash(), hashText(JSON.stringify(bodies)), hashText(JSON.stringify(this.state, hashable))];
    return parts.map(formatHash).join('-');
  }

  /** Of the terrain and of all that shows. It is cheap enough to take during play, as `hash` is not. */
  checksum(): number {
    const { crews, shells, collapse, nextId } = this.state;
    const shown = [
      [...allChassis(this.state), ...collapse.pieces, ...shells].map(({ position, velocity }) => [position, velocity]),
      crews.map(({ tank, kills, captures, damageDealt }) => [
        tank?.health,
        tank?.turretYaw,
        kills,
        captures,
        damageDealt,
      ]),
    ];
    return hashWords(this.world.hash(), [nextId, hashText(JSON.stringify(shown))]) >>> 0;
  }

  snapshot(): MatchSnapshot {
    return {
      world: this.world.snapshot(),
      state: structuredClone(this.state),
      physics: this.physics.snapshot(),
      bots: this.bots.snapshot(),
    };
  }

  debug(): MatchDebug {
    return { terrainHash: this.world.hash(), ...this.physics.outline(), ...this.bots.debug() };
  }

  /** Frees Rapier's memory. */
  dispose(): void {
    this.physics.dispose();
  }

  private battlefield(output: TickOutput): Battlefield {
    return {
      setup: this.setup,
      world: this.world,
      physics: this.physics,
      graph: this.graph,
      state: this.state,
      ...output,
    };
  }
}
