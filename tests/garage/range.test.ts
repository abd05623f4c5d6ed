import { expect, onTestFinished, test } from 'vitest';
import { loadMap } from '../../src/cli/loadMap.ts';
import { Match } from '../../src/match/match.ts';
import { encodeCommand, IDLE_INTENT } from '../../src/protocol/command.ts';
import { onRange } from '../../src/rules/rangeGround.ts';

test('the test range has targets and no clock, and holds nobody back as training does', async () => {
  const map = await loadMap('range', 1);
  const roster = [0, 1, 1, 1, 1].map((team) => ({ name: 'Tank', team, skill: null }));
  const throttleBeyondGorge = async (mode) => {
    const match = await Match.create({ map, mode, seed: 0, roster });
    onTestFinished(() => match.dispose());
    expect(match.viewFor(1)).toMatchObject({ ticksLeft: Infinity, tanks: { length: roster.length } });
    match.state.crews[0].tank.position = onRange([30, 10]);
    match.step([encodeCommand(1, 0, { ...IDLE_INTENT, throttle: 1 })]);
    return match.state.crews[0].intent.throttle;
  };
  expect(await throttleBeyondGorge('training')).toBeLessThan(1);
  expect(await throttleBeyondGorge('range')).toBe(1);
});
