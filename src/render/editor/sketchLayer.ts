import { Group } from 'three';
import { EDITOR_COLOURS } from '../../content/editorView.ts';
import { IN_THE_WORLD, Pen } from '../guides/pen.ts';
import type { Layer } from '../layer.ts';
import { GhostSolids } from './ghostSolids.ts';
import { GroundWash } from './groundWash.ts';
import type { Sketch } from './sketch.ts';
import { VoxelGhosts } from './voxelGhosts.ts';

/** A tunnel is laid out under the ground, so hidden lines show more strongly than a battle's. */
const PASSES = IN_THE_WORLD.with(0, { ...IN_THE_WORLD[0], strength: 0.7, widening: 0.75 });

/** Previews and marks, over the ground. */
export function sketchLayer(current: () => Sketch): Layer {
  const pen = new Pen(PASSES);
  const solids = new GhostSolids();
  const ghosts = new VoxelGhosts();
  const washes = (['drivable', 'roofed'] as const).flatMap((where) =>
    (['reached', 'cutOff'] as const).map((kind) => {
      const look = { isHatched: kind === 'cutOff', showsThrough: where === 'roofed' };
      return { where, kind, wash: new GroundWash(EDITOR_COLOURS[kind], look) };
    }),
  );
  const solidMeshes = Object.values(solids.batches).map(({ mesh }) => mesh);
  return {
    object: new Group().add(...pen.meshes, ...solidMeshes, ghosts.object, ...washes.map(({ wash }) => wash.mesh)),
    update() {
      const sketch = current();
      for (const { from, to, ink } of sketch.lines) pen.line(from, to, ink);
      pen.flush();
      solids.show(sketch.solids);
      ghosts.show(sketch.ghosts);
      for (const { where, kind, wash } of washes) wash.show(sketch.ways?.[where][kind], sketch.ceilingM);
    },
    dispose() {
      for (const part of [pen, solids, ghosts, ...washes.map(({ wash }) => wash)]) part.dispose();
    },
  };
}
