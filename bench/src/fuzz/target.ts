import { readFileSync } from 'node:fs';
import { InputError } from '../../../src/core/inputError.ts';
import { pick, randomStream } from '../../../src/core/random.ts';
import type { Mutation } from './mutations.ts';

/** Runs one case, which its seed and number decide. It throws for anything but a result or a clear refusal. */
export type Target = (seed: number, index: number) => Promise<'read' | 'refused'>;

/** `goodInputs` is called once. Keep them tiny: each is read some ten thousand times. */
export function target<Input>(
  goodInputs: () => Input[],
  mutate: Mutation<Input>,
  read: (input: Input) => unknown,
): Target {
  let inputs: Input[] | undefined;
  return async (seed, index) => {
    inputs ??= goodInputs();
    // The good inputs come first, as they are: a target that refuses them would test nothing.
    if (index < inputs.length) {
      await read(inputs[index]);
      return 'read';
    }
    const stream = randomStream(seed, `case ${index}`);
    const input = mutate(pick(stream, inputs), stream);
    try {
      await read(input);
      return 'read';
    } catch (error) {
      if (error instanceof InputError && error.message.length < 1000 && !error.message.includes('[object '))
        return 'refused';
      throw error;
    }
  };
}

/** From the checkout's root, where npm runs scripts and tests. */
export function fixture(path: string): Buffer {
  return readFileSync(`tests/${path}`);
}

/** For what a reader that didn't refuse must have made sure of. */
export function ensure(isSo: boolean, what: string): void {
  if (!isSo) throw new Error(`It was read, but not so that ${what}.`);
}
