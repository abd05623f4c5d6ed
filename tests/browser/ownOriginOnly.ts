import { afterEach, expect } from 'vitest';
import { foreignRequests } from './gamePage.ts';

// Runs round every browser test.
afterEach(() => expect(foreignRequests.splice(0), 'requests to another origin').toEqual([]));
