import { InputError } from '../core/inputError.ts';

/** What the player is told of a save that can't be opened. Any other error is a bug, and is thrown on. */
export function refusalOf(error: unknown): string {
  if (error instanceof InputError) return `${error.message} It is left as it is.`;
  throw error;
}
