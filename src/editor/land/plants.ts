import { AIR, FIRST_SOLID } from '../../content/palette.ts';
import { type Vec3, vec3 } from '../../core/vec3.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import type { EditorDocument } from '../document.ts';

/** Which voxels are earth, and which are leaves or timber. */
interface Kinds {
  readonly isEarth: Uint8Array;
  readonly isPlant: Uint8Array;
}

/** One tree or bush. Its `roots` are its voxels that stand on earth. */
export interface Plant {
  readonly roots: Vec3[];
  readonly cells: Vec3[];
}

const SIDES = [-1, 1].flatMap((step) => [vec3(step, 0, 0), vec3(0, step, 0), vec3(0, 0, step)]);
/** Roots that are this near each other, in voxels, are of one plant. */
const ROOT_SPREAD = 3;

/** Finds plants whole, each once, from any of their voxels. Trees whose crowns touch are told apart by their trunks. */
export class PlantFinder {
  private readonly seen = new Set<number>();

  constructor(
    private readonly world: VoxelWorld,
    private readonly kinds: Kinds,
  ) {}

  /** The plants of the thicket at a voxel. None if it is the timber of a building, or was found before. */
  at(start: Vec3): Plant[] {
    const { world, kinds, seen } = this;
    const voxelOf = ({ x, y, z }: Vec3, up = 0): number => world.voxel(x, y + up, z);
    if (!kinds.isPlant[voxelOf(start)] || seen.has(this.keyOf(start))) return [];
    const thicket = [start];
    let isBuilt = false;
    seen.add(this.keyOf(start));
    this.spread(thicket, (next) => {
      const voxel = voxelOf(next);
      if (voxel >= FIRST_SOLID && !kinds.isPlant[voxel] && !kinds.isEarth[voxel]) isBuilt = true;
      return kinds.isPlant[voxel] === 1 && seen.size < seen.add(this.keyOf(next)).size;
    });
    if (isBuilt) return [];

    const footed = thicket.filter((cell) => kinds.isEarth[voxelOf(cell, -1)]);
    const trunks = footed.filter((cell) => world.materialOf(voxelOf(cell)).strength > 2);
    const roots = trunks.length > 0 ? trunks : footed;
    const plants: Plant[] = [];
    const owners = new Map<number, Plant>();
    for (const root of roots) {
      const isNear = ({ x, z }: Vec3): boolean => Math.max(Math.abs(x - root.x), Math.abs(z - root.z)) <= ROOT_SPREAD;
      const plant =
        plants.find((other) => other.roots.some(isNear)) ?? plants[plants.push({ roots: [], cells: [] }) - 1];
      plant.roots.push(root);
      plant.cells.push(root);
      owners.set(this.keyOf(root), plant);
    }
    this.spread([...roots], (next, from) => {
      const owner = owners.get(this.keyOf(from));
      if (!owner || !kinds.isPlant[voxelOf(next)] || owners.has(this.keyOf(next))) return false;
      owners.set(this.keyOf(next), owner);
      owner.cells.push(next);
      return true;
    });
    return plants;
  }

  /** Breadth first. `queue` grows by each neighbour that `admits` takes. */
  private spread(queue: Vec3[], admits: (next: Vec3, from: Vec3) => boolean): void {
    for (const from of queue) {
      for (const side of SIDES) {
        const next = vec3(from.x + side.x, from.y + side.y, from.z + side.z);
        if (admits(next, from)) queue.push(next);
      }
    }
  }

  private keyOf({ x, y, z }: Vec3): number {
    const { size } = this.world;
    return ((z * size.x + x) * size.y + y) | 0;
  }
}

/** Takes away what is left of a plant. */
export function fell(document: EditorDocument, { isPlant }: Kinds, { cells }: Plant): void {
  for (const { x, y, z } of cells) if (isPlant[document.world.voxel(x, y, z)]) document.write(x, z, y, y + 1, AIR);
}

/** Moves the plants that stood at `feet` (x, y, z, again and again) as the step began. Those that went under water are lost. */
export function reseatPlants(
  document: EditorDocument,
  kinds: Kinds,
  feet: readonly number[],
  topAt: (x: number, z: number) => number,
): void {
  const { world } = document;
  const before = document.before();
  const finder = new PlantFinder(before, kinds);
  const plants: Plant[] = [];
  for (let at = 0; at < feet.length; at += 3) plants.push(...finder.at(vec3(feet[at], feet[at + 1], feet[at + 2])));
  const moved = plants.filter(({ roots }) => roots.every(({ x, z }) => topAt(x, z) > 0));
  for (const plant of moved) {
    fell(document, kinds, plant);
    for (const { x, y, z } of plant.cells) {
      // The land carried each foot down with it.
      const top = topAt(x, z);
      if (top < y && kinds.isEarth[before.voxel(x, y - 1, z)] && kinds.isPlant[world.voxel(x, top, z)]) {
        document.write(x, z, top, y, AIR);
      }
    }
  }
  for (const { roots, cells } of moved) {
    const lift = Math.max(...roots.map(({ x, y, z }) => topAt(x, z) - y));
    if (roots[0].y >= world.waterLevel && roots[0].y + lift < world.waterLevel) continue;
    for (const { x, y, z } of cells) {
      if (!world.contains(x, y + lift, z) || world.isSolid(x, y + lift, z)) continue;
      document.write(x, z, y + lift, y + lift + 1, before.voxel(x, y, z));
    }
    for (const { x, y, z } of roots) {
      const [fromY, toY] = [topAt(x, z), Math.min(y + lift, world.size.y)];
      if (fromY < toY) document.write(x, z, fromY, toY, before.voxel(x, y, z));
    }
  }
}
