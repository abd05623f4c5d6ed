import { expect, test } from 'vitest';
import { MODE_IDS, MODES } from '../../src/content/modes.ts';
import { TOURNAMENT } from '../../src/content/tournament.ts';
import { ticks } from '../../src/content/units.ts';
import { vec3 } from '../../src/core/vec3.ts';
import { playOut } from '../../src/match/report.ts';
import { rosterOf } from '../../src/match/roster.ts';
import { at, land } from '../scenes/firingRange.ts';

const facingOff = (z0, z1, x) => [
  { position: at(z0, 0, x), yaw: 0 },
  { position: at(z1, 0, x), yaw: Math.PI },
];
const map = {
  name: 'Yard',
  world: land(undefined, { size: vec3(96, 64, 128) }).snapshot(),
  starts: facingOff(24, 40, 34),
  goals: facingOff(18, 46, 14),
};

const frail = ({ crews }) => Object.assign(crews[1].tank, { health: 1, protectionTicks: 0 });
const oneKillShort = (mode) => (state) => {
  state.crews[0].kills = MODES[mode].scoreToWin - 1;
  frail(state);
};

/** Each match is brought to the brink of its end, and the bots do the rest. Last come the scores that it ends with. */
const ENDINGS = {
  skirmish: [oneKillShort('skirmish'), [MODES.skirmish.scoreToWin, 0]],
  teams: [oneKillShort('teams'), [MODES.teams.scoreToWin, 0]],
  tournament: [frail, [TOURNAMENT.rounds * (TOURNAMENT.points.kill + TOURNAMENT.points.win), 0]],
  siege: [({ sentries }) => sentries.splice(1, 1), [MODES.siege.scoreToWin, 0]],
  capture: [
    ({ crews, jewels }) => {
      crews[0].captures = MODES.capture.scoreToWin - 1;
      jewels[1].carrier = 0;
    },
    [MODES.capture.scoreToWin, 0],
  ],
  sandbox: [(state) => Object.assign(state, { tick: MODES.sandbox.timeLimitTicks - ticks(0.5) }), [0, 0]],
};

test.each(MODE_IDS)('%s, played out as the command line does, ends by its own rules', async (mode) => {
  const [stage, teamScores] = ENDINGS[mode];
  const setup = { map, mode, seed: 1, roster: rosterOf({ mode, players: [], bots: 2, skills: ['ace', 'recruit'] }) };
  const play = (seconds, onBegin) => playOut(setup, seconds, () => 0, undefined, onBegin);
  expect(await play(0.5)).toMatchObject({ finished: false });
  expect(await play(60, ({ state }) => stage(state))).toMatchObject({ finished: true, teamScores });
});
