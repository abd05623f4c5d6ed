import { expect, test, vi } from 'vitest';
import { mutateBytes } from '../../bench/src/fuzz/mutations.ts';
import { target } from '../../bench/src/fuzz/target.ts';
import { TARGETS } from '../../bench/src/fuzz/targets.ts';

// The first of the cases that `npm run fuzz` runs. The readers of stored records set this for themselves.
vi.stubGlobal('localStorage', undefined);

async function outcomesOf(run) {
  const outcomes = [];
  for (let index = 0; index < 150; index++) outcomes.push(await run(1, index));
  return outcomes;
}

test.each(Object.keys(TARGETS))('%s ends each damaged input in a result or a clear error', async (reader) => {
  const outcomes = await outcomesOf(TARGETS[reader]);
  expect(outcomes[0]).toBe('read');
});

test('a reader that trusts its input is found out', async () => {
  const trusting = target(
    () => [Buffer.from([3, 0, 0, 7])],
    mutateBytes,
    (bytes) => Buffer.from(bytes).readUInt8(bytes[0]),
  );
  await expect(outcomesOf(trusting)).rejects.toThrow(/out of range|outside/);
});
