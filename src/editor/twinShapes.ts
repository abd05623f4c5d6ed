import { VOXEL_M } from '../content/units.ts';
import { addScaled, vec3 } from '../core/vec3.ts';
import { type Clip, turnedClip } from './clip.ts';
import { MARKERS } from './markers.ts';
import type { Facet, Twin } from './symmetry.ts';
import type { PreviewShape } from './tool.ts';

const turnedClips = new WeakMap<Clip, Map<Facet, Clip>>();

/** The same object each time, so that whoever draws it meshes it once. */
export function keptTurn(clip: Clip, facet: Facet): Clip {
  const turns = turnedClips.get(clip) ?? new Map<Facet, Clip>();
  const turned = turns.get(facet) ?? turnedClip(clip, facet);
  turnedClips.set(clip, turns.set(facet, turned));
  return turned;
}

/** The shapes, and then each one's twins. */
export function twinShapes(shapes: readonly PreviewShape[], twins: readonly Twin[]): PreviewShape[] {
  return twins.flatMap((twin, nth) => (nth === 0 ? shapes : shapes.flatMap((shape) => twinOf(shape, twin, nth))));
}

function twinOf(shape: PreviewShape, twin: Twin, nth: number): PreviewShape | [] {
  switch (shape.kind) {
    case 'ring':
      return { ...shape, centre: twin.point(shape.centre) };
    case 'ribbon':
      return { ...shape, points: shape.points.map((point) => twin.point(point)), handles: [] };
    case 'voxels': {
      const clip = keptTurn(shape.clip, twin.facet);
      const middle = twin.point(addScaled(shape.corner, shape.clip.size, VOXEL_M / 2));
      return { ...shape, clip, corner: addScaled(middle, clip.size, -VOXEL_M / 2) };
    }
    case 'marker': {
      const { kind, index, position, yaw } = shape.marker;
      if (MARKERS[kind].hasTeams && nth > 1) return [];
      const other = MARKERS[kind].hasTeams ? 1 - index : index + nth;
      return { ...shape, marker: { kind, index: other, position: twin.point(position), yaw: twin.yaw(yaw) } };
    }
    default: {
      const { x, y, z } = shape.halfSize;
      return {
        ...shape,
        centre: twin.point(shape.centre),
        halfSize: twin.facet.isSwapped ? vec3(z, y, x) : vec3(x, y, z),
      };
    }
  }
}
