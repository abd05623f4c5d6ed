import { RECORDING } from '../content/replays.ts';
import { readCommands } from '../formats/commandLog.ts';
import type { Command } from '../protocol/command.ts';
import { firstTickOf, type Recording } from '../protocol/recording.ts';
import type { BattleMap } from '../protocol/setup.ts';
import type { TickOutput } from '../sim/battlefield.ts';
import { Match, type MatchSnapshot } from './match.ts';
import { checkIndexAt, rosterAfter } from './recorder.ts';
import { type Resumption, rebuildMatch } from './resumption.ts';

/** Where a recorded battle began. */
export interface Opening {
  readonly map: BattleMap;
  readonly from: Resumption | null;
}

/** Plays a recording again, and holds it to its hashes. */
export class Replayer {
  /** The match has failed the last hash that it came to, and must not be played on or shown. */
  hasStrayed = false;
  private readonly commands: Generator<Command, void>;
  private next: Command | undefined;

  static async open(recording: Recording, { map, from }: Opening): Promise<Replayer> {
    const { mode, seed, roster } = recording;
    const setup = { map, mode, seed, roster };
    return new Replayer(recording, await (from ? rebuildMatch(setup, from) : Match.create(setup)));
  }

  /** From a snapshot of a replayer's match. */
  static async restore(recording: Recording, map: BattleMap, snapshot: MatchSnapshot): Promise<Replayer> {
    const { mode, seed } = recording;
    const roster = rosterAfter(recording, snapshot.state.tick - 1);
    return new Replayer(recording, await Match.restore({ map, mode, seed, roster }, snapshot));
  }

  private constructor(
    private readonly recording: Recording,
    readonly match: Match,
  ) {
    this.commands = readCommands(recording.commands, recording.roster.length);
    this.next = this.commands.next().value ?? undefined;
    while (this.next && this.next.tick <= match.tick) this.take();
    this.check();
  }

  get isDone(): boolean {
    return this.hasStrayed || this.match.tick >= this.recording.endTick;
  }

  step(): TickOutput {
    const { match, recording } = this;
    if (recording.handovers.some(({ tick }) => tick === match.tick)) match.reseat(rosterAfter(recording, match.tick));
    const commands: Command[] = [];
    while (this.next?.tick === match.tick + 1) commands.push(this.take());
    const output = match.step(commands);
    this.check();
    return output;
  }

  private take(): Command {
    const taken = this.next as Command;
    this.next = this.commands.next().value ?? undefined;
    return taken;
  }

  private check(): void {
    const { match, recording } = this;
    const { tick } = match;
    if (tick % RECORDING.checkTicks === 0 || tick === firstTickOf(recording))
      this.hasStrayed ||= match.checksum() !== recording.checks[checkIndexAt(recording, tick)];
    if (tick === recording.endTick) this.hasStrayed ||= match.hash() !== recording.hash;
  }
}
