import { encodeCommand, type Intent } from '../protocol/command.ts';
import type { MatchEvent } from '../protocol/event.ts';
import type { Frame } from '../protocol/frame.ts';
import { ONLOOKER } from '../protocol/view.ts';
import type { TickOutput } from '../sim/battlefield.ts';
import { Hindsight } from './hindsight.ts';
import type { Match } from './match.ts';
import type { Recorder } from './recorder.ts';

function sameButtons(a: Intent, b: Intent): boolean {
  return (
    a.fire === b.fire && a.dig === b.dig && a.build === b.build && a.tool === b.tool && a.cancelBuild === b.cancelBuild
  );
}

/** More changes of button than this between two ticks means a stalled match, and the oldest are dropped. */
const MAX_WAITING = 8;

/** Turns the intents of players on this machine into commands, and each tick into a frame for their page. */
export class LocalPlay {
  private readonly waiting: Intent[][];
  private readonly hindsight: Hindsight;

  constructor(
    readonly match: Match,
    private readonly tanks: readonly number[],
    private readonly recorder?: Recorder,
  ) {
    this.waiting = tanks.map(() => []);
    this.hindsight = new Hindsight(tanks);
  }

  /** Each state of the buttons gets a tick of its own, so a click between two ticks isn't lost. */
  setIntent(tank: number, intent: Intent): void {
    const queue = this.waiting[this.tanks.indexOf(tank)];
    const last = queue.at(-1);
    if (last && !last.refit && sameButtons(last, intent)) queue.pop();
    if (queue.push(intent) > MAX_WAITING) queue.shift();
  }

  firstFrame(): Frame {
    return this.frame(this.match.opening);
  }

  step(): Frame {
    const commands = this.tanks.flatMap((tank, player) => {
      const intent = this.waiting[player].shift();
      return intent ? [encodeCommand(this.match.tick + 1, tank, intent)] : [];
    });
    const output = this.match.step(commands);
    this.recorder?.note(commands);
    const blows = this.hindsight.note(this.match.viewFor(ONLOOKER), output.events);
    return blows.length > 0 ? { ...this.frame(output), blows } : this.frame(output);
  }

  private frame({ events, edits }: TickOutput): Frame {
    const { match } = this;
    const views = this.tanks.map((tank) => match.viewFor(match.setup.roster[tank].team));
    const isOurs = (team: number): boolean => views.some((view) => view.team === team);
    const isShown = (id: number): boolean => views.some((view) => view.tanks.some((tank) => tank.id === id));
    const mayKnow = (event: MatchEvent): boolean => {
      if (event.type === 'surveyed') return isOurs(event.team);
      if (event.type === 'planted') return isOurs(match.setup.roster[event.by].team);
      return event.type !== 'toolUsed' || isShown(event.tank);
    };
    return { tick: match.tick, views, events: events.filter(mayKnow), edits };
  }
}
