import { Color, Vector3 } from 'three';
import { GLOWING_GROUND } from '../../../content/lights.ts';
import { type Palette, paletteEntry } from '../../../content/palette.ts';
import { VOXEL_M } from '../../../content/units.ts';
import { type ChunkMesh, FACES, LOOK_SHIFT, PLACE_MASK, PLACE_SHIFT, QUAD_WORDS } from '../../../meshing/quad.ts';
import { CHUNK_M } from '../../../voxel/octree.ts';
import type { Lights } from '../light/lights.ts';

interface Spot {
  readonly position: Vector3;
  readonly colour: Color;
  quadCount: number;
}

/** Street lamps, lit windows and lava, gathered into lights for what is round them. */
export class GlowingSpots {
  private readonly byChunk = new Map<number, Spot[]>();

  constructor(public palette: Palette) {}

  replace(chunk: number, mesh: ChunkMesh | undefined): void {
    const spots = new Map<string, Spot>();
    const quads = mesh?.quads ?? [];
    for (let word = 0; word < quads.length; word += QUAD_WORDS) {
      // The editor's undo can take an entry away while a mesh that has it is still with a worker.
      const entry = paletteEntry(this.palette, (quads[word + 1] >>> LOOK_SHIFT.voxel) & 255);
      if (!entry?.glow) continue;
      const { colour, glow } = entry;
      const place = inFrontOf(quads[word], quads[word + 1]);
      const key = place.clone().divideScalar(GLOWING_GROUND.gatheredM).floor().toArray().join();
      const spot = spots.get(key) ?? { position: place, colour: new Color(colour).multiplyScalar(glow), quadCount: 0 };
      spot.position.lerp(place, 1 / ++spot.quadCount);
      spots.set(key, spot);
    }
    if (spots.size > 0) this.byChunk.set(chunk, [...spots.values()]);
    else this.byChunk.delete(chunk);
  }

  /** Lights those nearest to the eyes. They dim toward the first that is left out, so none is seen to come on. */
  shine(lights: Lights, eyes: readonly Vector3[], night: number): void {
    const { most, rangeM, strength, reachM } = GLOWING_GROUND;
    const distanceTo = ({ position }: Spot): number =>
      eyes.reduce((nearestM, eye) => Math.min(nearestM, eye.distanceTo(position)), Infinity);
    const ranked: { spot: Spot; distanceM: number }[] = [];
    for (const spots of this.byChunk.values()) {
      // One look does for a chunk that is far away, as nearly all of a large map's are.
      if (distanceTo(spots[0]) > rangeM + 2 * CHUNK_M) continue;
      for (const spot of spots) {
        const distanceM = distanceTo(spot);
        if (distanceM < rangeM) ranked.push({ spot, distanceM });
      }
    }
    ranked.sort((a, b) => a.distanceM - b.distanceM);
    const endM = ranked[most]?.distanceM ?? rangeM;
    for (const { spot, distanceM } of ranked.slice(0, most)) {
      const share = night * Math.min(1, 3 - (3 * distanceM) / endM);
      lights.shine(spot.position, spot.colour.clone().multiplyScalar(strength * share), reachM);
    }
  }
}

/** A point a little way out from a quad's first voxel, in metres. */
function inFrontOf(place: number, look: number): Vector3 {
  const { axis, sign } = FACES[(look >>> LOOK_SHIFT.face) & 7];
  const cell = (['x', 'y', 'z'] as const).map((along) => ((place >>> PLACE_SHIFT[along]) & PLACE_MASK[along]) + 0.5);
  cell[axis] += 2.5 * sign;
  return new Vector3().fromArray(cell).multiplyScalar(VOXEL_M);
}
