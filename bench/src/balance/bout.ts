import type { Loadout } from '../../../src/content/kits.ts';
import { TICK_S, ticks } from '../../../src/content/units.ts';
import { hashWord } from '../../../src/core/hash.ts';
import { randomStream } from '../../../src/core/random.ts';
import { Match } from '../../../src/match/match.ts';
import type { MatchEvent } from '../../../src/protocol/event.ts';
import { fightOut, seated } from './duel.ts';
import { GROUNDS, layOut } from './grounds.ts';
import type { Trial } from './trials.ts';

/** Each ground is laid out in this many ways. */
const LAYOUTS = 6;
const LANE_M = 20;
const RACE_TICKS = ticks(30);
/** A second of a race counts for about what a veteran's cannon takes in one. */
const HEALTH_PER_S = 5;

type Listener = (event: MatchEvent) => void;

/** Minus the time to the enemy's jewel, as health. One that never gets there has taken all the time allowed. */
function raceOut(match: Match, id: number, onEvent?: Listener): number {
  const { jewels } = match.state;
  while (jewels[1 - id].carrier !== id && match.tick < RACE_TICKS)
    for (const event of match.step().events) onEvent?.(event);
  return -match.tick * TICK_S * HEALTH_PER_S;
}

/** Plays the duels of one seed, and keeps the ground and the results that many wares share. */
export class Bouts {
  private readonly layouts = new Map<string, ReturnType<typeof layOut>>();
  private readonly baselines = new Map<Trial, number[]>();

  constructor(private readonly seed: number) {}

  /** Odd duels swap the sides of the one before. Returns how well the holder did, in health. */
  async play(trial: Trial, index: number, loadout: Loadout, onEvent?: Listener): Promise<number> {
    const { ground, holder, rival, isRace, hasPads, isOutOfEarth } = trial;
    const name = `${ground} ${isRace} ${(index >> 1) % LAYOUTS}`;
    const layout =
      this.layouts.get(name) ?? layOut(GROUNDS[ground], randomStream(this.seed, name), isRace ? LANE_M : 0);
    this.layouts.set(name, layout);
    const id = index % 2;
    const own = rival ? id : 0;
    const map = {
      ...layout,
      starts: [layout.starts[own], layout.starts[1 - own]],
      goals: [layout.goals[own], layout.goals[1 - own]] as const,
      pads: hasPads ? layout.starts : [],
    };
    const roster = seated(index, { ...holder, loadout }, rival ?? holder);
    const seed = hashWord(this.seed, index >> 1) >>> 0;
    const match = await Match.create({ map, mode: isRace ? 'capture' : 'tournament', seed, roster });
    for (const { tank } of match.state.crews) if (tank && isOutOfEarth) tank.stock = 0;
    const result = (isRace ? raceOut : fightOut)(match, id, onEvent);
    match.dispose();
    return result;
  }

  /** The same duel without the ware. Twins' two duels are one seen from both ends, so they cancel and aren't played. */
  async baseline(trial: Trial, index: number): Promise<number> {
    if (!trial.rival) return 0;
    const known = this.baselines.get(trial) ?? [];
    this.baselines.set(trial, known);
    known[index] ??= await this.play(trial, index, trial.holder.loadout);
    return known[index];
  }
}
