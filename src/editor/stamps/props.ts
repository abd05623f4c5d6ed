import type { StructureKind } from '../../content/maps/structures.ts';
import { AIR, type Palette } from '../../content/palette.ts';
import type { Species } from '../../content/themes/theme.ts';
import { VOXEL_M } from '../../content/units.ts';
import { unionOf } from '../../core/box.ts';
import { randomBetween, randomStream } from '../../core/random.ts';
import { subtract, type Vec3, vec3, ZERO } from '../../core/vec3.ts';
import { PropBuilder, type PropPart } from '../../terrain/props/part.ts';
import { GROWERS } from '../../terrain/props/plants.ts';
import { boulder, HEADINGS } from '../../terrain/props/scatter.ts';
import { BUILDERS } from '../../terrain/props/structures/builders.ts';
import { boundsOf, crossing } from '../../voxel/volume.ts';
import { centreM, firstCentreFrom } from '../../voxel/volumeRuns.ts';
import type { Canvas } from '../canvas.ts';
import type { Clip } from '../clip.ts';
import type { Geology } from '../land/geology.ts';
import type { Choice } from '../options.ts';
import { mapVoxelsIn } from '../palettes.ts';

export type PropId = StructureKind | Species | 'boulder';

/** "clockTower" is "Clock tower". */
function entriesOf(ids: readonly string[], group: string): Record<string, Omit<Choice, 'id'>> {
  const nameOf = (id: string): string => id[0].toUpperCase() + id.slice(1).replace(/[A-Z]/g, ' $&').toLowerCase();
  return Object.fromEntries(ids.toSorted().map((id) => [id, { name: nameOf(id), group }]));
}

export const PLANT_CHOICES = entriesOf([...Object.keys(GROWERS), 'boulder'], 'Plants and stones');
export const STRUCTURE_CHOICES = entriesOf(Object.keys(BUILDERS), 'Structures');

/** With its foot at the origin. */
export function partsOf(id: PropId, turns: number, seed: number): PropPart[] {
  const stream = randomStream(seed, id);
  if (id === 'boulder') return [boulder(stream, ZERO, randomBetween(stream, 0.7, 1.9))];
  const prop = new PropBuilder(ZERO, HEADINGS[turns % HEADINGS.length]);
  ({ ...GROWERS, ...BUILDERS })[id](prop, stream);
  return prop.parts;
}

function forEachRun(
  parts: readonly PropPart[],
  onRun: (x: number, z: number, fromY: number, toY: number, part: PropPart) => void,
): void {
  for (const part of parts) {
    const { min, max } = boundsOf(part.volume);
    for (let z = firstCentreFrom(min.z); z < firstCentreFrom(max.z); z++) {
      for (let x = firstCentreFrom(min.x); x < firstCentreFrom(max.x); x++) {
        const { enter, exit } = crossing(part.volume, centreM(x), centreM(z));
        if (enter < exit) onRun(x, z, firstCentreFrom(enter), firstCentreFrom(exit), part);
      }
    }
  }
}

/** `foot` is in voxels. As on generated maps, walls are carried down to the ground. */
export function standProp(canvas: Canvas, geology: Geology, parts: readonly PropPart[], foot: Vec3): void {
  const { twin } = canvas;
  const before = canvas.document.before();
  forEachRun(parts, (ownX, ownZ, fromY, toY, { voxel, fit }) => {
    const [x, z] = [foot.x + ownX, foot.z + ownZ];
    if (!canvas.contains(x, z)) return;
    const top = geology.groundTop(before, twin.x(x, z), twin.z(x, z), canvas.ceiling);
    const from = fit === 'footed' ? top : Math.max(fit === 'over' ? top : 0, foot.y + fromY);
    canvas.fill(x, z, from, foot.y + toY, geology.mapVoxel[voxel]);
  });
}

/** What a prop looks like on level ground. `corner` is the clip's, in metres from the foot. */
export function likenessOf(parts: readonly PropPart[], palette: Palette): { clip: Clip; corner: Vec3 } {
  const bounds = parts.map(({ volume }) => boundsOf(volume)).reduce(unionOf);
  const [min, max] = [bounds.min, bounds.max].map(({ x, y, z }) =>
    vec3(firstCentreFrom(x), firstCentreFrom(y), firstCentreFrom(z)),
  );
  const size = subtract(max, min);
  const voxels = new Uint8Array(size.x * size.y * size.z).fill(AIR);
  const mapVoxel = mapVoxelsIn(palette);
  forEachRun(parts, (x, z, fromY, toY, { voxel }) => {
    const column = ((z - min.z) * size.x + x - min.x) * size.y - min.y;
    voxels.fill(mapVoxel[voxel], column + Math.max(fromY, min.y), column + Math.min(toY, max.y));
  });
  return { clip: { size, voxels, palette }, corner: vec3(min.x * VOXEL_M, min.y * VOXEL_M, min.z * VOXEL_M) };
}
