import { Group } from 'three';
import { addDevices } from '../fixtures/addDevices.ts';
import { addCrates, addJewels } from '../fixtures/addObjectives.ts';
import { addPads, PadTiles } from '../fixtures/addPads.ts';
import { Beacons } from '../fixtures/beacons.ts';
import type { Layer, Stage } from '../layer.ts';
import { addFigures } from '../tanks/addFigures.ts';
import type { Cast } from '../tanks/cast.ts';
import { meshAhead } from '../tanks/meshAhead.ts';
import { shineGlows } from './glows.ts';
import { ModelPool } from './modelPool.ts';
import { ModelScene } from './modelScene.ts';

/** Tanks, wrecks and fixtures. It moves the cast on, so it comes before the layers that read it. */
export function modelLayer({ world, lights }: Stage, cast: Cast): Layer {
  let isFirstView = true;
  const pool = new ModelPool();
  const pads = new PadTiles(world);
  const beacons = new Beacons();
  return {
    object: new Group().add(pool.mesh, beacons.batch.mesh),
    configure({ comfort }) {
      cast.isCalm = comfort.reducedFlashing;
    },
    play: (event) => cast.play(event),
    terrainChanged: ({ changedVoxels }) => pads.changed(changedVoxels),
    advance(view, dtS) {
      cast.follow(view, dtS);
      // The first is given while loading.
      if (isFirstView) cast.figures().forEach(meshAhead);
      isFirstView = false;
      for (const wreck of cast.wrecks.values()) wreck.looseTurret?.advance(world, dtS);
      shineGlows(lights, view);
    },
    update(camera, { sight, view, timeS }) {
      const scene = new ModelScene(pool, camera, timeS);
      pool.begin(camera.position, timeS);
      addFigures(scene, cast.figures(), cast.tanks.get(sight.tank));
      addJewels(scene, beacons, view);
      addCrates(scene, beacons, world, view);
      addDevices(scene, view);
      addPads(scene, pads, view);
      pool.end();
      beacons.batch.flush();
    },
    dispose() {
      pool.dispose();
      beacons.batch.dispose();
    },
  };
}
