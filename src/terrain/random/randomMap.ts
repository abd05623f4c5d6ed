import { NO_DRESSING } from '../../content/maps/dressing.ts';
import { WATER_LEVEL_M } from '../../content/maps.ts';
import { pick, randomStream } from '../../core/random.ts';
import { shapeGround } from '../landform.ts';
import type { MapRecipe } from '../mapPlan.ts';
import { archipelago } from './archipelago.ts';
import { badland } from './badland.ts';
import { highland } from './highland.ts';
import { windingLine } from './layout.ts';
import { riverland } from './riverland.ts';

const LAYOUTS = [riverland, highland, archipelago, badland];

/** A kind of land at any bearing, in a theme that suits it. Seeds in a row give each kind in turn. */
export function randomRecipe(seed: number): MapRecipe {
  const stream = randomStream(seed, 'random map');
  const { landform, themes, ...plan } = LAYOUTS[(seed >>> 0) % LAYOUTS.length](stream, windingLine(stream));
  return {
    name: `Random ${seed}`,
    ground: shapeGround({ ...landform, seed }),
    waterLevelM: WATER_LEVEL_M,
    dressing: { ...NO_DRESSING, ...plan, theme: pick(stream, themes) },
    seed,
  };
}
