import {
  DRAWN_MAPS,
  type DrawnMap,
  type DrawnMapId,
  HEIGHTMAP_WHITE_M,
  seedOfDrawn,
  WATER_LEVEL_M,
} from '../content/maps.ts';
import type { Vec3 } from '../core/vec3.ts';
import { type MapPlan, planMap } from '../terrain/mapPlan.ts';
import { randomRecipe } from '../terrain/random/randomMap.ts';
import { readPng } from './sources/png.ts';

/** What a map is made from, as plain data. Only a random map depends on the match's seed. */
export type MapSource =
  | { readonly kind: 'random'; readonly seed: number; readonly size?: Vec3; readonly heightsM?: Float32Array }
  | { readonly kind: 'drawn'; readonly id: DrawnMapId; readonly bytes: Uint8Array };

export async function planFromSource(source: MapSource): Promise<MapPlan> {
  if (source.kind === 'random') return planMap(randomRecipe(source.seed, source.size, source.heightsM));
  const { name, dressing, worldHeight }: DrawnMap = DRAWN_MAPS[source.id];
  const { width, height, data } = readPng(`${source.id}.png`, source.bytes);
  const ground = { width, height, values: heightsOf(data) };
  return planMap({ name, ground, waterLevelM: WATER_LEVEL_M, dressing, worldHeight, seed: seedOfDrawn(source.id) });
}

function heightsOf(greys: ArrayLike<number>): Float32Array {
  const heightsM = new Float32Array(greys);
  for (let column = 0; column < heightsM.length; column++) heightsM[column] *= HEIGHTMAP_WHITE_M / 0x1_0000;
  return heightsM;
}
