import { existsSync, readFileSync } from 'node:fs';
import { isMapId, MAPS } from '../content/maps.ts';
import { InputError } from '../core/inputError.ts';
import type { Vec3 } from '../core/vec3.ts';
import { defaultMap } from '../formats/import/makeMap.ts';
import { planFromSource } from '../formats/mapSource.ts';
import type { BattleMap } from '../protocol/setup.ts';
import { assembleMap } from '../terrain/assembly.ts';
import { voxeliseStrip } from '../terrain/strip.ts';
import { readSourceFile } from './sourceFile.ts';

/** The bundled command line lies two folders below the package's root, as this file does. */
const HEIGHTMAPS = '../../heightmaps/';

/** A map's id wins over a file of the same name. `size` is a random map's, in voxels. */
export async function loadMap(idOrPath: string, seed: number, size?: Vec3): Promise<BattleMap> {
  if (!isMapId(idOrPath)) {
    if (existsSync(idOrPath)) return defaultMap(await readSourceFile(idOrPath));
    throw new InputError(`There is no map or file "${idOrPath}". The maps are ${Object.keys(MAPS).join(', ')}.`);
  }
  const plan = await planFromSource(
    idOrPath === 'random'
      ? { kind: 'random', seed, size }
      : { kind: 'drawn', id: idOrPath, bytes: readFileSync(new URL(`${HEIGHTMAPS}${idOrPath}.png`, import.meta.url)) },
  );
  return assembleMap(plan, plan.strips.map(voxeliseStrip));
}
