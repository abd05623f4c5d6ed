import { TICK_S } from '../../../src/content/units.ts';
import { playOut } from '../../../src/match/report.ts';
import { rosterOf } from '../../../src/match/roster.ts';
import type { BattleMap } from '../../../src/protocol/setup.ts';
import { startFaults } from '../../../tests/scenes/mapSurvey.ts';

const BOTS = 4;
/** Most maps pass in the first of these, and only the rest pay for the longer fight. */
const FIGHTS_S = [12, 60];
const LEAST_DRIVE_M = 10;

/** What keeps a map from being a battlefield: starts that can't be driven between, or bots that don't move and shoot. */
export async function fightFaults(map: BattleMap): Promise<string[]> {
  const setup = {
    map,
    mode: 'skirmish',
    seed: 1,
    roster: rosterOf({ mode: 'skirmish', players: [], bots: BOTS, skills: ['regular'] }),
  } as const;
  let faults: string[] = [];
  for (const seconds of FIGHTS_S) {
    const { tanks, craters, ticks } = await playOut(setup, seconds, () => 0);
    faults = tanks.filter(({ metresDriven }) => metresDriven < LEAST_DRIVE_M).map(({ name }) => `${name} hardly moved`);
    if (craters === 0) faults.push(`no shell landed in ${Math.round(ticks * TICK_S)} s`);
    if (faults.length === 0) break;
  }
  return [...startFaults(map), ...faults];
}
