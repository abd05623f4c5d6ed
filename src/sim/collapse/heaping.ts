import { FALLING_GROUND } from '../../content/collapse.ts';
import { MATERIALS } from '../../content/materials.ts';
import { AIR, VOXEL } from '../../content/palette.ts';
import { VOXEL_M } from '../../content/units.ts';
import { flatDistance, length, type Vec3, vec3 } from '../../core/vec3.ts';
import { isInsideTank, TANK_RADIUS_M, tankCentre } from '../../rules/tankGeometry.ts';
import { firstAbove, floorBelow } from '../../voxel/columns.ts';
import { forEachVoxel } from '../../voxel/structure/lump.ts';
import { SIDE_STEPS } from '../../voxel/structure/pillars.ts';
import { centreM } from '../../voxel/volumeRuns.ts';
import { cellOf, type VoxelWorld } from '../../voxel/world.ts';
import { type Battlefield, editTerrain } from '../battlefield.ts';
import { allChassis, type Hull } from '../state.ts';
import type { Rubble } from './collapseState.ts';
import { showCrumbling, voxelPosition } from './crumbling.ts';
import { crush } from './crush.ts';
import { blocksOf } from './pieces.ts';

const VOXELS_PER_TICK = 2500;
/** A larger lump is heaped in blocks of this side, lowest first, over several ticks. */
const BLOCK_SIDE = 14;
/** A voxel rolls down any drop for this many steps, and after that only down drops of two: heaps stay near 35°. */
const EAGER_STEPS = 3;
const MAX_STEPS = 10;
/** In rubble a voxel's own colour matters little, and each kind costs an edit. */
const MAX_KINDS = 3;

/** The open stretch of a column that rubble fills from the bottom. */
interface Shaft {
  readonly x: number;
  readonly z: number;
  top: number;
  readonly ceiling: number;
  /** The hull that stands in it, and so closes it. */
  readonly hull: Hull | undefined;
  /** The shafts on its four sides, once they have been looked up. */
  sides: Shaft[] | null;
  /** The last voxel poured here, and where in its runs that one ends. */
  voxel: number;
  runEnd: number;
}

/** Pours voxels onto the ground around one height, each rolling downhill, and keeps the runs that they make. */
class Heap {
  readonly runsByVoxel = new Map<number, number[]>();
  /** How many voxels came down on each hull. */
  readonly burials = new Map<Hull, number>();
  private readonly shafts = new Map<number, Shaft>();

  constructor(
    private readonly world: VoxelWorld,
    private readonly level: number,
    private readonly hulls: readonly Hull[],
  ) {}

  pour({ x, y, z }: Vec3, voxel: number): void {
    let shaft = this.shaftAt(x, z);
    if (shaft.hull && centreM(y) > tankCentre(shaft.hull).y)
      this.burials.set(shaft.hull, (this.burials.get(shaft.hull) ?? 0) + 1);
    for (let step = 0; step < MAX_STEPS; step++) {
      let lowest = shaft;
      const from = shaft;
      from.sides ??= SIDE_STEPS.map(([stepX, stepZ]) => this.shaftAt(from.x + stepX, from.z + stepZ));
      // Each voxel tries the sides in another order, or a heap would lean.
      for (let side = 0; side < SIDE_STEPS.length; side++) {
        const next = from.sides[(side + shaft.top + step) & 3];
        if (next.top < next.ceiling && (next.top < lowest.top || lowest.top >= lowest.ceiling)) lowest = next;
      }
      const isFull = shaft.top >= shaft.ceiling;
      if (lowest === shaft || (!isFull && step >= EAGER_STEPS && shaft.top - lowest.top < 2)) break;
      shaft = lowest;
    }
    if (shaft.top >= shaft.ceiling) return;
    const runs = this.runsByVoxel.get(voxel) ?? [];
    this.runsByVoxel.set(voxel, runs);
    // A voxel on top of the last of its kind lengthens that run, which keeps the edit small.
    if (shaft.voxel === voxel) runs[shaft.runEnd] = ++shaft.top;
    else shaft.runEnd = runs.push(shaft.x, shaft.z, shaft.top, ++shaft.top) - 1;
    shaft.voxel = voxel;
  }

  private shaftAt(x: number, z: number): Shaft {
    const key = (z + MAX_STEPS) * 2 * this.world.size.x + x + MAX_STEPS;
    let shaft = this.shafts.get(key);
    if (!shaft) {
      const { top, ceiling, hull } = this.openStretch(x, z);
      shaft = { x, z, top, ceiling, hull, sides: null, voxel: AIR, runEnd: 0 };
      this.shafts.set(key, shaft);
    }
    return shaft;
  }

  private openStretch(x: number, z: number): Pick<Shaft, 'top' | 'ceiling' | 'hull'> {
    const { world } = this;
    if (!world.contains(x, 0, z)) return { top: 0, ceiling: 0, hull: undefined };
    const top = floorBelow(world, x, firstAbove(world, x, this.level, z, 'empty'), z);
    const ceiling = firstAbove(world, x, top, z, 'solid');
    const hull = this.hulls.find((near) => {
      const { y } = tankCentre(near);
      return y > top * VOXEL_M && y < ceiling * VOXEL_M && isInsideTank(near, vec3(centreM(x), y, centreM(z)));
    });
    return { top, ceiling: hull ? top : ceiling, hull };
  }
}

/** Leaves and timber are lost, and so is what finds no room. What comes down on a tank hurts it and rolls off. */
function heapUp(field: Battlefield, rubble: Rubble): number {
  const { world } = field;
  const { lump, position } = rubble;
  const reachM = (length(lump.size) / 2 + MAX_STEPS) * VOXEL_M + TANK_RADIUS_M;
  const hulls = allChassis(field.state).filter(
    (hull) => flatDistance(hull.position, position) < reachM && hull.position.y < position.y + reachM,
  );
  const heap = new Heap(world, cellOf(position).y, hulls);
  const kinds: number[] = [];
  const kindOf = (voxel: number): number => {
    const material = world.materialOf(voxel);
    if (material.crushable) return AIR;
    const kind = material === MATERIALS.grass ? VOXEL.soil : voxel;
    if (kinds.length < MAX_KINDS && !kinds.includes(kind)) kinds.push(kind);
    return kinds.includes(kind) ? kind : kinds[0];
  };
  const kindByVoxel: number[] = [];
  let count = 0;
  forEachVoxel(lump, (x, y, z, voxel) => {
    kindByVoxel[voxel] ??= kindOf(voxel);
    if (kindByVoxel[voxel] === AIR) return;
    heap.pour(cellOf(voxelPosition(lump, rubble, x, y, z)), kindByVoxel[voxel]);
    count++;
  });
  for (const [voxel, runs] of heap.runsByVoxel) editTerrain(field, { kind: 'runs', runs, voxel }, null);
  for (const [hull, voxels] of heap.burials) crush(field, hull, rubble, voxels, FALLING_GROUND.buryingMps);
  showCrumbling(field, lump, rubble);
  return count;
}

export function settleRubble(field: Battlefield): void {
  const { rubble } = field.state.collapse;
  for (let spent = 0; spent < VOXELS_PER_TICK && rubble.length > 0; spent += VOXELS_PER_TICK / 4) {
    const next = rubble.shift() as Rubble;
    const blocks = blocksOf(next.lump, next, BLOCK_SIDE).map((block) => ({
      ...next,
      ...block,
      struck: [...next.struck],
    }));
    if (blocks.length === 1) spent += heapUp(field, blocks[0]);
    else rubble.unshift(...blocks.sort((a, b) => a.position.y - b.position.y));
  }
}
