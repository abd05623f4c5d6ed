/** A fault in what the user gave, not in the game. Its message names the cause and is shown as it is. */
export class InputError extends Error {
  override readonly name = 'InputError';
}
