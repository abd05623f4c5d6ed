import { vec3 } from '../../core/vec3.ts';
import type { Canvas } from '../canvas.ts';
import { Geology } from './geology.ts';
import { fell, PlantFinder } from './plants.ts';

/** Fells, whole, every plant that has a voxel between two heights of a column. */
export function plantClearer(canvas: Canvas): (x: number, z: number, fromY: number, toY: number) => void {
  const { document, world, twin } = canvas;
  const geology = new Geology(document.settings);
  const finder = new PlantFinder(world, geology);
  return (ownX, ownZ, fromY, toY) => {
    const [x, z] = [twin.x(ownX, ownZ), twin.z(ownX, ownZ)];
    for (let y = fromY; y < Math.min(toY, canvas.ceiling); y++) {
      const voxel = world.voxel(x, y, z);
      if (!geology.isPlant[voxel] || !canvas.allowed[voxel]) continue;
      const plant = finder.at(vec3(x, y, z));
      if (plant) fell(document, geology, plant);
    }
  };
}
