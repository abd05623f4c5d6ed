import { accessSync, constants, existsSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { InputError } from '../core/inputError.ts';
import { formatOf } from '../formats/fileKind.ts';
import { checkFileSize } from '../formats/sources/limits.ts';

export function readInputFile(path: string, checkSize = checkFileSize): Uint8Array {
  if (!existsSync(path)) throw new InputError(`There is no file "${path}".`);
  const stats = statSync(path);
  if (!stats.isFile()) throw new InputError(`${path} is ${stats.isDirectory() ? 'a folder, ' : ''}not a file.`);
  checkSize(basename(path), stats.size);
  try {
    return readFileSync(path);
  } catch (cause) {
    throw new InputError(`${path} can't be read: ${(cause as Error).message}`, { cause });
  }
}

/** Called before the long work. An output may replace an older one, but never one of the command's own inputs. */
export function checkOutput(path: string | undefined, inputs: readonly string[]): string {
  if (!path) throw new InputError('Say where to write, with -o FILE. See --help.');
  const folder = dirname(path);
  if (!existsSync(folder) || !statSync(folder).isDirectory())
    throw new InputError(`There is no folder "${folder}" to write in.`);
  try {
    accessSync(folder, constants.W_OK);
  } catch (cause) {
    throw new InputError(`This user may not write in the folder "${folder}".`, { cause });
  }
  if (!existsSync(path)) return path;
  const output = statSync(path);
  if (!output.isFile()) throw new InputError(`${path} is ${output.isDirectory() ? 'a folder, ' : ''}not a file.`);
  const isInput = inputs
    .filter(existsSync)
    .some((input) => statSync(input).ino === output.ino && statSync(input).dev === output.dev);
  if (isInput) throw new InputError(`${path} is an input, and would be lost. Write to another file.`);
  return path;
}

/** `-o hills.png` is a slip that would put a map or a replay in the place of somebody's heightmap. */
export function checkReplaces(path: string, kind: 'map' | 'replay'): void {
  const format = statSync(path, { throwIfNoEntry: false })?.size ? formatOf(path, readInputFile(path)) : null;
  if (format && format !== kind)
    throw new InputError(`${path} is not a ${kind}, and would be lost. Write to another file.`);
}

/** Whole or not at all: a full disk leaves the older file as it was. */
export function writeOutputFile(path: string, bytes: Uint8Array): void {
  const draft = `${path}.${process.pid}.part`;
  try {
    writeFileSync(draft, bytes);
    renameSync(draft, path);
  } catch (cause) {
    if (existsSync(draft)) rmSync(draft);
    throw new InputError(`${path} can't be written: ${(cause as Error).message.split(',')[0]}.`, { cause });
  }
}
