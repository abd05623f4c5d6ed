import { RECORDING, STAND_IN } from '../content/replays.ts';
import { CommandLog, readCommands } from '../formats/commandLog.ts';
import { scarsBetween } from '../formats/replayGround.ts';
import type { Command } from '../protocol/command.ts';
import { firstTickOf, type Recording } from '../protocol/recording.ts';
import { type Entrant, entrantsOf } from '../protocol/setup.ts';
import type { Match } from './match.ts';
import type { ExactState, Resumption } from './resumption.ts';

/** Who drives each tank once `tick` has been played and handed over. */
export function rosterAfter({ roster, players, handovers }: Recording, tick: number): readonly Entrant[] {
  const taken = handovers.filter((handover) => handover.tick <= tick).map(({ tank }) => tank);
  if (taken.length === 0) return roster;
  return roster.map((entrant, tank) => {
    if (tank === taken.at(-1)) return { ...entrant, skill: null };
    if (entrant.skill || ![...players, ...taken].includes(tank)) return entrant;
    return { ...entrant, skill: STAND_IN.skill, name: entrant.name === 'You' ? STAND_IN.name : entrant.name };
  });
}

/** The recording up to where `match` has played it, with `tank` taken over from there. */
export function takenOver(recording: Recording, match: Match, tank: number): Recording {
  const { tick } = match;
  const commands = new CommandLog();
  for (const command of readCommands(recording.commands, recording.roster.length))
    if (command.tick <= tick) commands.add(command);
  return {
    ...recording,
    commands: commands.bytes(),
    handovers: [...recording.handovers.filter((handover) => handover.tick < tick), { tick, tank }],
    checks: recording.checks.slice(0, checkIndexAt(recording, tick) + 1),
    ...endingOf(match),
  };
}

/** Of the last check at or before `tick`. */
export function checkIndexAt(recording: Pick<Recording, 'resumed'>, tick: number): number {
  return Math.floor(tick / RECORDING.checkTicks) - Math.floor(firstTickOf(recording) / RECORDING.checkTicks);
}

function endingOf(match: Match): Pick<Recording, 'endTick' | 'hash' | 'kills'> {
  const kills = match.state.kills.map(({ tick, by, victim }) => ({ tick, by, victim }));
  return { endTick: match.tick, hash: match.hash(), kills };
}

/** Writes a match down as it is played. */
export class Recorder {
  private readonly commands = new CommandLog();
  private readonly checks: number[];
  /** Once the limit has been reached. */
  private full: Recording | null;

  /** Of a match that has just been made, or rebuilt from `resumed`. */
  static begin(match: Match, players: readonly number[], resumed: Recording['resumed'] = null): Recorder {
    const { mode, seed, roster } = match.setup;
    const start = { mode, seed, roster: entrantsOf(roster), players, resumed };
    const nothing = { commands: new Uint8Array(0), handovers: [], checks: [match.checksum()] };
    return new Recorder(match, { ...start, ...nothing, endTick: match.tick, hash: '', kills: [] });
  }

  /** Of a match that was resumed exactly, which goes on with its recording, or else was rebuilt, which begins one. */
  static resume(match: Match, players: readonly number[], from: Resumption, isExact: boolean): Recorder {
    const soFar = isExact && (from.exact as ExactState).replay?.recording;
    if (soFar) return new Recorder(match, soFar);
    return Recorder.begin(match, players, {
      outline: from.outline,
      scars: scarsBetween(match.setup.map.world, from.world),
    });
  }

  /** Goes on with a recording of how `match` came to be as it is. */
  private constructor(
    private readonly match: Match,
    private readonly soFar: Recording,
  ) {
    for (const command of readCommands(soFar.commands, soFar.roster.length)) this.commands.add(command);
    this.checks = [...soFar.checks];
    this.full = soFar.endTick - firstTickOf(soFar) >= RECORDING.mostTicks ? soFar : null;
  }

  /** After each tick, with the players' commands for it. */
  note(commands: readonly Command[]): void {
    if (this.full) return;
    const { match } = this;
    for (const command of commands) this.commands.add(command);
    if (match.tick % RECORDING.checkTicks === 0) this.checks.push(match.checksum());
    if (match.tick - firstTickOf(this.soFar) >= RECORDING.mostTicks) this.full = this.recording();
  }

  recording(): Recording {
    return (
      this.full ?? { ...this.soFar, commands: this.commands.bytes(), checks: [...this.checks], ...endingOf(this.match) }
    );
  }
}
