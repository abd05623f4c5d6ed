import { expect, onTestFinished, test } from 'vitest';
import { DEGREE } from '../../src/core/angle.ts';
import { Match } from '../../src/match/match.ts';
import { botArena } from '../scenes/botArena.ts';
import { flatWorld, GROUND_M, worldFromHeights } from '../scenes/worlds.ts';

const CORNERS = [
  { x: 20, z: 20 },
  { x: 108, z: 108, yaw: 180 * DEGREE },
  { x: 20, z: 108, yaw: 180 * DEGREE },
  { x: 108, z: 20 },
];

const hills = () => worldFromHeights((x, z) => GROUND_M + 3 * Math.sin(x / 11) * Math.cos(z / 13));
const withSkills = (...skills) => skills.map((skill, id) => ({ ...CORNERS[id], skill }));

test('bots restored from a snapshot go on exactly as the originals, however often it is used', async () => {
  const { match, run } = await botArena(hills(), withSkills('recruit', 'regular', 'veteran', 'ace'));
  let snapshot = match.snapshot();
  // The moment that matters is one with work outstanding.
  while (match.tick < 300 || snapshot.bots.navigation.stale.size === 0) {
    run(1);
    snapshot = match.snapshot();
  }
  run(8);
  for (let use = 0; use < 2; use++) {
    const restored = await Match.restore(match.setup, snapshot);
    onTestFinished(() => restored.dispose());
    while (restored.tick < match.tick) {
      restored.step();
      if (restored.tick % 100 === 0) restored.debug();
    }
    expect(restored.hash()).toBe(match.hash());
    expect(JSON.stringify(restored.snapshot().bots)).toBe(JSON.stringify(match.snapshot().bots));
  }
});

test('an ace beats a recruit, who still fights back', async () => {
  const game = await botArena(flatWorld(), withSkills('recruit', 'ace'), { goals: CORNERS.slice(2) });
  game.run(75);
  const [recruit, ace] = game.match.state.crews;
  expect(ace.kills).toBeGreaterThanOrEqual(recruit.kills + 2);
  expect(ace.damageDealt).toBeGreaterThan(1.5 * recruit.damageDealt);
  expect(game.eventsOf('fired').filter(({ tank }) => tank === 0).length).toBeGreaterThan(8);
});

test('three recruits fight each other too, and leave a player who is finding the keys alive for half a minute', async () => {
  const game = await botArena(hills(), withSkills(null, 'recruit', 'recruit', 'recruit'));
  game.run(30);
  expect(game.match.state.crews[0].deaths).toBe(0);
  const blasts = game.eventsOf('blast');
  const nearPlayer = blasts.filter(({ position }) => Math.hypot(position.x - 20, position.z - 20) < 20);
  expect(blasts.length).toBeGreaterThan(10);
  expect(nearPlayer.length).toBeLessThan(blasts.length / 2);
});
