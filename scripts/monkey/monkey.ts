import type { Browser } from 'playwright-core';
import { pick, type RandomStream, random, randomStream } from '../../src/core/random.ts';
import { playAntic } from './antics.ts';
import { chainTo, PLACES } from './places.ts';
import { Lost, Tab } from './tab.ts';

/** A stay lasts this many antics, or ends once this many have been played somewhere else. */
const STAY = { antics: 70, strayed: 12 };
const REAL_CLOCK_SHARE = 0.25;
/** Otherwise it waits for the loading screen to go. */
const IMPATIENT_SHARE = 0.3;
/** Only a hang takes this long, even on a busy machine. */
const HANG_S = 120;
const MARKS = Object.entries(PLACES).map(([name, { mark }]) => [name, mark] as const);

/** Goes to the place where it has done least, and plays there at random. */
export class Monkey {
  readonly tally = new Map(Object.keys(PLACES).map((name) => [name, { tries: 0, visits: 0, antics: 0 }]));
  readonly log: string[] = [];
  private tab: Tab | null = null;
  private place = 'elsewhere';
  private stays = 0;

  constructor(
    private readonly browser: Browser,
    private readonly home: string,
    private readonly seed: number,
    private readonly goals: readonly string[],
  ) {}

  /** Throws if the game fails. */
  async stay(isTimeUp: () => boolean): Promise<void> {
    // A stream for each stay, so that a difference in timing spoils no more of a repeat than it must.
    const chance = randomStream(this.seed, `stay ${this.stays++}`);
    const goal = this.nextGoal(chance);
    this.tally.get(goal).tries++;
    try {
      await this.goTo(goal, chance);
    } catch (error) {
      if (!(error instanceof Lost)) throw error;
      console.error(`Lost on the way to ${goal}, at ${this.place}: ${error.message}`);
      await this.closeTab();
      return;
    }
    for (let done = 0, strayed = 0; done < STAY.antics && strayed < STAY.strayed && !isTimeUp(); done++) {
      const here = this.tally.get(this.place);
      if (here) here.antics++;
      if (this.place !== goal) strayed++;
      await this.act(() => playAntic(this.tab, chance, (what) => this.say(what)));
      if (random(chance) > IMPATIENT_SHARE && this.place === 'loading') await this.act(() => this.tab.loaded());
    }
    await this.act(() => this.tab.letGo());
  }

  async closeTab(): Promise<void> {
    await this.tab?.page.close();
    this.tab = null;
    this.place = 'elsewhere';
  }

  private say(what: string): void {
    this.log.push(`${this.place}: ${what}`);
  }

  /** Of the least tried, one that is reached from here if there is one: a page load costs as much as a stay. */
  private nextGoal(chance: RandomStream): string {
    const worth = (name: string): number => this.tally.get(name).tries + Math.min(1, this.tally.get(name).visits) / 2;
    const least = this.goals.filter((name) => worth(name) === Math.min(...this.goals.map(worth)));
    const near = least.filter((name) => chainTo(name).includes(this.place));
    return pick(chance, near.length > 0 ? near : least);
  }

  private async goTo(goal: string, chance: RandomStream): Promise<void> {
    const chain = chainTo(goal);
    if (this.tab) await this.tab.page.setViewportSize({ width: 844, height: 390 });
    const reached = chain.indexOf(this.place);
    if (reached < 0) await this.follow(PLACES[chain[0]].from, chance);
    for (const name of chain.slice(reached + 1)) {
      const { way, mark } = PLACES[name];
      this.say(`go to ${name}`);
      for (const move of way) await this.act(() => (typeof move === 'string' ? this.tab.press(move) : move(this.tab)));
      await this.act(() => this.tab.waitFor(mark));
    }
  }

  private async follow(link: string, chance: RandomStream): Promise<void> {
    const query = new URLSearchParams(link);
    if (query.has('map')) query.set('seed', `${Math.floor(random(chance) * 1000)}`);
    if (random(chance) > REAL_CLOCK_SHARE) query.set('clock', 'manual');
    query.set('quality', 'saver');
    const url = `${this.home}?${query}`;
    this.say(`open ?${query}`);
    // A tournament's link would ask about the saved one.
    if (query.get('mode') === 'tournament') await this.closeTab();
    if (this.tab) await this.act(() => this.tab.page.goto(url));
    else this.tab = await Tab.open(this.browser, url);
  }

  /** Does it, and then looks where that led, and for faults. */
  private async act(work: () => Promise<unknown>): Promise<void> {
    let timer: NodeJS.Timeout;
    const hang = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error(`The game hung for ${HANG_S} s.`)), HANG_S * 1000);
    });
    const place = await Promise.race([work().then(() => this.tab.placeAmong(MARKS)), hang]).finally(() =>
      clearTimeout(timer),
    );
    if (place !== this.place && this.tally.has(place)) this.tally.get(place).visits++;
    this.place = place;
  }
}
