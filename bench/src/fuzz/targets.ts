import { REPLAY_TARGETS } from './replayTargets.ts';
import { SOURCE_TARGETS } from './sourceTargets.ts';
import { STORED_TARGETS } from './storedTargets.ts';
import type { Target } from './target.ts';

/** Every reader that is fuzzed. A new one is a `target(goodInputs, mutation, read)` in one of these tables. */
export const TARGETS: Record<string, Target> = { ...STORED_TARGETS, ...REPLAY_TARGETS, ...SOURCE_TARGETS };
