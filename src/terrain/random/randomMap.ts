import { type MapDressing, NO_DRESSING, type Spot } from '../../content/maps/dressing.ts';
import { MAP_SIDE, STANDARD_SIZE, WATER_LEVEL_M } from '../../content/maps.ts';
import { VOXEL_M } from '../../content/units.ts';
import { hashWord } from '../../core/hash.ts';
import { pick, randomStream } from '../../core/random.ts';
import { clamp } from '../../core/scalar.ts';
import type { Vec3 } from '../../core/vec3.ts';
import { type Landform, shapeRows } from '../landform.ts';
import type { MapRecipe } from '../mapPlan.ts';
import { archipelago } from './archipelago.ts';
import { badland } from './badland.ts';
import { highland } from './highland.ts';
import { windingLine } from './layout.ts';
import { addProvince, type Province, provincesOf } from './provinces.ts';
import { riverland } from './riverland.ts';

const LAYOUTS = [riverland, highland, archipelago, badland];
/** What lies round the middle of a large map: mostly land, so that its parts can be driven between. */
const OUTER_LAYOUTS = [riverland, riverland, highland, highland, badland, badland, archipelago];

/** The design of one province. Its landform is in its own coordinates, and its dressing in the map's. */
interface ProvinceDesign extends Province {
  readonly landform: Landform;
  readonly dressing: MapDressing;
}

/**
 * A kind of land at any bearing, in a theme that suits it. Seeds in a row give each kind in turn. The middle province
 * gives the theme, the goals and the first start. `heightsM` are those of `randomHeights`, if they are in hand.
 */
export function randomRecipe(
  seed: number,
  size: Vec3 = STANDARD_SIZE,
  heightsM = randomHeights(seed, size, 0, size.z),
): MapRecipe {
  const designs = designProvinces(seed, size);
  const dressing = { ...designs[0].dressing, roads: designs.flatMap((design) => design.dressing.roads) };
  // A small map may have cut off the planned places, so they are chosen by rule.
  const isCropped = Math.min(size.x, size.z) < MAP_SIDE;
  return {
    name: `Random ${seed}`,
    ground: { width: size.x, height: size.z, values: heightsM },
    waterLevelM: WATER_LEVEL_M,
    dressing: isCropped ? { ...dressing, starts: [], goals: undefined } : dressing,
    seed,
    worldHeight: size.y,
  };
}

/** The ground in rows `firstZ` to `endZ - 1`, which is most of a random map's work, and can be shared out. */
export function randomHeights(seed: number, size: Vec3, firstZ: number, endZ: number): Float32Array {
  const rows = { width: size.x, height: endZ - firstZ, values: new Float32Array(size.x * (endZ - firstZ)), firstZ };
  for (const design of designProvinces(seed, size)) {
    const [from, to] = [firstZ, endZ].map((z) => clamp(z, design.z.first, design.z.end) - design.z.first);
    if (from < to) addProvince(rows, size.z, design, shapeRows(design.landform, from, to));
  }
  return rows.values;
}

function designProvinces(seed: number, size: Vec3): ProvinceDesign[] {
  return provincesOf(size.x, size.z).map(({ x, z }, index) => {
    const ownSeed = index === 0 ? seed : hashWord(seed, index) >>> 0;
    const stream = randomStream(ownSeed, 'random map');
    const layOut = index === 0 ? LAYOUTS[(seed >>> 0) % LAYOUTS.length] : pick(stream, OUTER_LAYOUTS);
    const middle: Spot = [(x.middle - x.first) * VOXEL_M, (z.middle - z.first) * VOXEL_M];
    const { landform, themes, starts, goals, roads } = layOut(stream, windingLine(stream, middle));
    const onMap = ([xM, zM]: Spot): Spot => [xM + x.first * VOXEL_M, zM + z.first * VOXEL_M];
    return {
      x,
      z,
      landform: { ...landform, seed: ownSeed, width: x.end - x.first, depth: z.end - z.first },
      dressing: {
        ...NO_DRESSING,
        theme: pick(stream, themes),
        starts: starts.map(({ at, facing }) => ({ at: onMap(at), facing: onMap(facing) })),
        goals: goals && [onMap(goals[0]), onMap(goals[1])],
        roads: roads.map((road) => road.map(onMap)),
      },
    };
  });
}
