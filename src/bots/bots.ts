import { GUNNERY } from '../content/bots/gunnery.ts';
import { SKILLS, THINK_INTERVAL_TICKS } from '../content/bots.ts';
import { MODES } from '../content/modes.ts';
import { personalityOf } from '../content/personalities.ts';
import { headingOf } from '../core/pose.ts';
import { randomStream } from '../core/random.ts';
import { Navigation, type NavigationState } from '../nav/navigation.ts';
import { type Command, encodeCommand, IDLE_INTENT, type Intent } from '../protocol/command.ts';
import type { MatchEvent } from '../protocol/event.ts';
import type { MatchDebug } from '../protocol/frame.ts';
import type { MatchSetup } from '../protocol/setup.ts';
import type { TeamView } from '../protocol/view.ts';
import type { EditResult } from '../voxel/edit.ts';
import type { VoxelWorld } from '../voxel/world.ts';
import { decide, namedWeights } from './decision.ts';
import { freshMind, type Mind } from './mind.ts';
import { feel, isNoticeable, listen, look, lookAtFixtures } from './perception.ts';
import { type Role, roleNow, roleOf } from './roles.ts';
import { findQuarry } from './sapping/quarry.ts';
import type { Situation } from './situation.ts';
import { chooseTarget } from './targeting.ts';

export interface BotsSnapshot {
  readonly minds: Mind[];
  readonly navigation: NavigationState;
}

/** Bots that think in one tick share its views, and find their code still in the processor's caches. */
const THINKING_TOGETHER = 8;

/** Every bot of a match. They read their team's view and the terrain, and answer with a player's commands. */
export class Bots {
  private readonly minds: Mind[];
  private readonly navigation: Navigation;
  private readonly roles: Role[];
  private readonly hasNewcomer: boolean;

  constructor(
    private readonly setup: MatchSetup,
    private readonly world: VoxelWorld,
    snapshot?: BotsSnapshot,
  ) {
    this.hasNewcomer = MODES[setup.mode].respawnTicks !== null && setup.roster.some(({ skill }) => skill === null);
    const restored = snapshot && structuredClone(snapshot);
    this.navigation = new Navigation(world, setup.map.world, restored?.navigation);
    this.minds = setup.roster.flatMap(({ skill }, tank) => {
      if (!skill) return [];
      const random = randomStream(setup.seed, `bot ${tank}`);
      const aimRandom = randomStream(setup.seed, `aim ${tank}`);
      const kept = restored?.minds.find((mind) => mind.tank === tank);
      return [kept ?? freshMind({ tank, skill, random, aimRandom, switches: [], grudgeId: null }, -1, 0)];
    });
    this.roles = this.minds.map(({ tank }) => roleOf(setup, tank));
  }

  /** Once a tick, before the simulation steps. */
  think(viewFor: (team: number) => TeamView): Command[] {
    const { tick } = this.navigation.state;
    const commands: Command[] = [];
    const groupSize = Math.max(THINKING_TOGETHER, Math.ceil(this.minds.length / THINK_INTERVAL_TICKS));
    const first = (tick % THINK_INTERVAL_TICKS) * groupSize;
    const count = Math.min(groupSize, this.minds.length - first);
    for (let turn = 0; turn < count; turn++) {
      // Whoever thinks first has first call on the route planner.
      const index = first + ((turn + Math.floor(tick / THINK_INTERVAL_TICKS)) % count);
      const { tank } = this.minds[index];
      const view = viewFor(this.setup.roster[tank].team);
      commands.push(encodeCommand(view.tick + 1, tank, this.intentOf(index, view)));
    }
    return commands;
  }

  /** Once a tick, after the simulation has stepped. */
  observe(events: readonly MatchEvent[], changes: readonly EditResult[]): void {
    for (const change of changes) this.navigation.terrainChanged(change);
    this.navigation.step();
    for (const event of events) {
      if (event.type === 'surveyed') this.navigation.noteSurvey(event.team, event.cells);
      if (!isNoticeable(event)) continue;
      for (const mind of this.minds) listen(mind, this.world, this.setup.roster, event, this.navigation.state.tick);
    }
  }

  snapshot(): BotsSnapshot {
    return structuredClone({ minds: this.minds, navigation: this.navigation.state });
  }

  debug(): Pick<MatchDebug, 'navTileCount' | 'navLines' | 'bots'> {
    return {
      navTileCount: this.navigation.tileCount(),
      navLines: this.navigation.outlines(),
      bots: this.minds.map((mind) => ({
        tank: mind.tank,
        state: mind.current?.state ?? (mind.life < 0 ? 'dead' : 'deciding'),
        weights: namedWeights(mind),
        switches: mind.switches,
        route: mind.journey?.route.points.slice(mind.journey.reached) ?? [],
      })),
    };
  }

  private intentOf(index: number, view: TeamView): Intent {
    const { tank, life } = this.minds[index];
    const self = view.tanks.find(({ id }) => id === tank);
    const crew = view.crews.find(({ id }) => id === tank);
    if (self?.life !== life) this.minds[index] = freshMind(this.minds[index], self?.life ?? -1, view.tick);
    if (!self || !crew) return IDLE_INTENT;

    const mind = this.minds[index];
    const { tick, wrecks, sentries, pads, devices, tremors } = view;
    const others = view.tanks.filter((other) => other.seen && other !== self);
    look(mind, this.world, self, others, tick);
    feel(mind, this.world, view);
    if (tick >= SKILLS[mind.skill].cunningFromTick) lookAtFixtures(mind, self, view);
    const situation: { -readonly [Key in keyof Situation]: Situation[Key] } = {
      tick,
      setup: this.setup,
      view,
      personality: personalityOf(this.setup.roster[tank]),
      role: roleNow(this.roles[index], view),
      isWarmingUp: this.hasNewcomer && tick < GUNNERY.warmUpTicks,
      world: this.world,
      starts: this.setup.map.starts,
      mind,
      skill: SKILLS[mind.skill],
      self,
      heading: headingOf(self),
      crew,
      others,
      wrecks,
      sentries,
      pads,
      devices,
      tremors,
      target: null,
      quarry: null,
      findRoute: (goal, traveller) => {
        if (this.navigation.isResting()) return null;
        return this.navigation.findRoute(self.position, goal, traveller);
      },
    };
    situation.target = chooseTarget(situation);
    situation.quarry = findQuarry(situation);
    return decide(situation);
  }
}
