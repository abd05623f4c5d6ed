import { type ParseArgsConfig, parseArgs } from 'node:util';
import { InputError } from '../core/inputError.ts';
import { MAX_SEED } from '../core/random.ts';

const COMMON_OPTIONS = { help: { type: 'boolean', short: 'h' }, json: { type: 'boolean' } } as const;

export const DEFAULT_SEED = 1;

/** Reads `options`, and `--help` and `--json` besides. */
export function parseArguments<const Options extends NonNullable<ParseArgsConfig['options']>>(
  args: string[],
  options: Options,
  allowPositionals = false,
) {
  try {
    return parseArgs({ args, options: { ...COMMON_OPTIONS, ...options }, allowPositionals });
  } catch (error) {
    // Node's first sentence names the fault, and the rest is advice on its own syntax.
    const [fault] = (error as Error).message.split(/\.\s/);
    throw new InputError(
      `${fault.replace('argument is ambiguous', 'needs a value that is not negative')}. See --help.`,
    );
  }
}

export function wholeNumberOption(name: string, text: string, min: number, max: number): number {
  const value = Number(text);
  if (/^\d+$/.test(text) && value >= min && value <= max) return value;
  throw new InputError(`--${name} must be a whole number from ${min} to ${max}, not ${JSON.stringify(text)}.`);
}

export function numberOption(name: string, text: string | undefined, min: number, max: number): number | undefined {
  if (text === undefined) return undefined;
  const value = Number(text);
  if (/^\d*\.?\d+$/.test(text) && value >= min && value <= max) return value;
  throw new InputError(`--${name} must be a number from ${min} to ${max}, not ${JSON.stringify(text)}.`);
}

export function choiceOption<Choice extends string>(name: string, text: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((known) => known === text);
  if (choice) return choice;
  throw new InputError(`--${name} has no choice ${JSON.stringify(text)}. It takes ${choices.join(', ')}.`);
}

export function seedOption(text: string | undefined): number {
  return text === undefined ? DEFAULT_SEED : wholeNumberOption('seed', text, 0, MAX_SEED);
}

export function onlyPath(positionals: readonly string[], what: string): string {
  if (positionals.length !== 1) throw new InputError(`Name one ${what}. See --help.`);
  return positionals[0];
}
