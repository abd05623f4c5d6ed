import { AIR, FIRST_SOLID, paletteEntry } from '../../content/palette.ts';
import { type Vec3, vec3 } from '../../core/vec3.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import type { EditorDocument } from '../document.ts';

/** Which voxels are earth, and which are leaves or timber. */
interface Kinds {
  readonly isEarth: Uint8Array;
  readonly isPlant: Uint8Array;
}

/** One tree or bush. Its `roots` are its voxels that stand on earth. */
interface Plant {
  readonly roots: Vec3[];
  readonly cells: Vec3[];
}

const SIDES = [-1, 1].flatMap((step) => [vec3(step, 0, 0), vec3(0, step, 0), vec3(0, 0, step)]);
/** Roots that are this near each other, in voxels, are of one plant. */
const ROOT_SPREAD = 3;
/** A crown spreads this far from its trunk, and starts higher than this over its foot. */
const CROWN = 7;
const BUSH_RISE = 2;
/** No plant reaches this far from any of its voxels, so the search needn't follow a whole wood from crown to crown. */
const REACH = 20;

/** Finds plants whole, each once, from any of their voxels. Trees whose crowns touch are told apart by their trunks. */
export class PlantFinder {
  private readonly taken = new Set<number>();

  constructor(
    private readonly world: VoxelWorld,
    private readonly kinds: Kinds,
  ) {}

  /** null if the voxel is of no plant, of one that was found before, or of a building's timber. */
  at(start: Vec3): Plant | null {
    const { world, kinds } = this;
    const away = ({ x, z }: Vec3, from: Vec3): number => Math.max(Math.abs(x - from.x), Math.abs(z - from.z));
    const isFree = (cell: Vec3): boolean =>
      kinds.isPlant[world.voxel(cell.x, cell.y, cell.z)] === 1 &&
      away(cell, start) <= REACH &&
      !this.taken.has(this.keyOf(cell));
    if (!isFree(start)) return null;
    const thicket = [start];
    const seen = new Set([this.keyOf(start)]);
    this.spread(thicket, (next) => isFree(next) && seen.size < seen.add(this.keyOf(next)).size);

    const footed = thicket.filter(({ x, y, z }) => kinds.isEarth[world.voxel(x, y - 1, z)]);
    const trunks = footed.filter((cell) => this.isTimber(cell));
    // A bush under a tree is a plant of its own; a crown that rests on a hillside is not.
    const isBushRoot = (cell: Vec3): boolean =>
      trunks.every((trunk) => cell.y - trunk.y <= BUSH_RISE || away(cell, trunk) > CROWN);
    const roots = footed.filter((cell) => this.isTimber(cell) || isBushRoot(cell));
    const plants: Plant[] = [];
    const owners = new Map<number, Plant>();
    for (const root of roots) {
      const isAkin = (other: Vec3): boolean =>
        away(other, root) <= ROOT_SPREAD && this.isTimber(other) === this.isTimber(root);
      const plant =
        plants.find((other) => other.roots.some(isAkin)) ?? plants[plants.push({ roots: [], cells: [] }) - 1];
      plant.roots.push(root);
      plant.cells.push(root);
      owners.set(this.keyOf(root), plant);
    }
    this.spread(roots, (next, from) => {
      const owner = owners.get(this.keyOf(from));
      if (!owner || !isFree(next) || owners.has(this.keyOf(next))) return false;
      owners.set(this.keyOf(next), owner);
      owner.cells.push(next);
      return true;
    });
    const plant = owners.get(this.keyOf(start));
    for (const cell of plant?.cells ?? thicket) this.taken.add(this.keyOf(cell));
    const isBuilt = (cell: Vec3): boolean =>
      this.isTimber(cell) && (away(cell, start) === REACH || this.touchesMasonry(cell));
    return plant && !plant.cells.some(isBuilt) ? plant : null;
  }

  private isTimber({ x, y, z }: Vec3): boolean {
    return paletteEntry(this.world.palette, this.world.voxel(x, y, z)).material === 'wood';
  }

  private touchesMasonry({ x, y, z }: Vec3): boolean {
    return SIDES.some((side) => {
      const voxel = this.world.voxel(x + side.x, y + side.y, z + side.z);
      return voxel >= FIRST_SOLID && !this.kinds.isPlant[voxel] && !this.kinds.isEarth[voxel];
    });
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
  for (let at = 0; at < feet.length; at += 3) {
    const plant = finder.at(vec3(feet[at], feet[at + 1], feet[at + 2]));
    if (plant) plants.push(plant);
  }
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
