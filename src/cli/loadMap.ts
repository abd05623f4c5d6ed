import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { isMapId, MAPS } from '../content/maps.ts';
import { InputError } from '../core/inputError.ts';
import type { Vec3 } from '../core/vec3.ts';
import { type MapSource, planFromSource } from '../formats/mapSource.ts';
import { checkFileSize } from '../formats/sources/limits.ts';
import type { BattleMap } from '../protocol/setup.ts';
import { assembleMap } from '../terrain/assembly.ts';
import { voxeliseStrip } from '../terrain/strip.ts';

/** The bundled command line lies two folders below the package's root, as this file does. */
const HEIGHTMAPS = '../../heightmaps/';

/** A map's id wins over a file of the same name. `size` is a random map's, in voxels. */
export async function loadMap(idOrPath: string, seed: number, size?: Vec3): Promise<BattleMap> {
  const plan = await planFromSource(sourceOf(idOrPath, seed, size));
  return assembleMap(plan, plan.strips.map(voxeliseStrip));
}

function sourceOf(idOrPath: string, seed: number, size?: Vec3): MapSource {
  if (!isMapId(idOrPath)) return { kind: 'file', name: basename(idOrPath), bytes: readHeightmapFile(idOrPath) };
  if (idOrPath === 'random') return { kind: 'random', seed, size };
  return { kind: 'drawn', id: idOrPath, bytes: readFileSync(new URL(`${HEIGHTMAPS}${idOrPath}.png`, import.meta.url)) };
}

function readHeightmapFile(path: string): Uint8Array {
  if (!existsSync(path)) {
    throw new InputError(`There is no map or file "${path}". The maps are ${Object.keys(MAPS).join(', ')}.`);
  }
  const stats = statSync(path);
  if (!stats.isFile()) throw new InputError(`${path} is ${stats.isDirectory() ? 'a folder, ' : ''}not a file.`);
  checkFileSize(basename(path), stats.size);
  try {
    return readFileSync(path);
  } catch (cause) {
    throw new InputError(`${path} can't be read: ${(cause as Error).message}`, { cause });
  }
}
