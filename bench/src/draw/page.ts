import { PerspectiveCamera } from 'three';
import { loadMap } from '../../../src/app/loadMap.ts';
import { WorkerPool } from '../../../src/app/workerPool.ts';
import { DEFAULT_MAP, MAP_SIDE, type RandomSide } from '../../../src/content/maps.ts';
import { DEGREE } from '../../../src/core/angle.ts';
import { random, randomStream } from '../../../src/core/random.ts';
import { vec3 } from '../../../src/core/vec3.ts';
import { awaitGpu } from '../../../src/platform/graphicsSupport.ts';
import { FAR_M, NEAR_M, verticalFieldOfView } from '../../../src/render/camera/lens.ts';
import { floorHeightM } from '../../../src/voxel/columns.ts';
import { applyEdit } from '../../../src/voxel/edit.ts';
import { VoxelWorld } from '../../../src/voxel/world.ts';
import { type Contender, FRAME_TICKS, PICTURE } from './contender.ts';
import { OurPicture, type Scope } from './ourPicture.ts';
import { PlainBaseline } from './plainBaseline.ts';

const OLD_CRATERS = 120;
const CRATER_RADIUS_M = 3;
const FRAMES_PER_VIEW = 4;
/** As the chase camera rides, on a tank at road speed that is turning. */
const CHASE = { heightM: 7, pitch: -8 * DEGREE, metresPerFrame: 0.33, yawPerFrame: 1.5 * DEGREE, craterAheadM: 30 };

export interface Sample {
  readonly ms: number;
  readonly drawCalls: number;
  readonly triangles: number;
}

/** `wholePeer` is the baseline with the whole map in its shadow map, once in each view. */
export type Samples = Record<'ours' | 'peer' | 'wholePeer', Sample[]>;

function timeFrame(contender: Contender, camera: PerspectiveCamera, tick: number): Sample {
  const start = performance.now();
  const { drawCalls, triangles } = contender.draw(camera, tick);
  awaitGpu(contender.canvas);
  return { ms: performance.now() - start, drawCalls, triangles };
}

/** From each of the map's first eight starts, the two sides draw the same frames in turn, with a new crater in view. */
async function raceDrawing(seed: number, scope: Scope, side: RandomSide): Promise<Samples> {
  const pool = new WorkerPool();
  const map = await loadMap(
    pool,
    { kind: 'shipped', id: side === MAP_SIDE ? DEFAULT_MAP : 'random', side },
    seed,
    () => {},
  );
  const world = new VoxelWorld(map.world);
  const stream = randomStream(seed, 'craters');
  const aspect = PICTURE.width / PICTURE.height;
  const camera = new PerspectiveCamera(verticalFieldOfView(aspect) / DEGREE, aspect, NEAR_M, FAR_M);
  const groundAt = (x: number, z: number) => vec3(x, floorHeightM(world, vec3(x, world.sizeM.y, z)), z);
  const dig = (x: number, z: number) => {
    const volume = { shape: 'sphere', centre: groundAt(x, z), radius: CRATER_RADIUS_M } as const;
    return { centre: volume.centre, result: applyEdit(world, { kind: 'carve', volume, resistanceM: 0 }) };
  };
  const old = Array.from({ length: OLD_CRATERS }, () =>
    dig(random(stream) * world.sizeM.x, random(stream) * world.sizeM.z),
  );
  const sides = { ours: new OurPicture(world, pool, scope), peer: new PlainBaseline(world) };
  for (const { centre } of old) sides.ours.scenery.scorch(centre, CRATER_RADIUS_M);
  await sides.ours.painter.load(map.starts[0].position, camera, () => {});
  await sides.ours.painter.settled();

  const samples: Samples = { ours: [], peer: [], wholePeer: [] };
  const lastCameras: PerspectiveCamera[] = [];
  let tick = 0;
  // The first view is drawn twice, since the software renderer compiles its routines as it meets them.
  for (const [view, start] of [map.starts[0], ...map.starts.slice(0, 8)].entries()) {
    const firstYaw = start.yaw + (random(stream) - 0.5) * 60 * DEGREE;
    const ahead = (metres: number) =>
      [start.position.x + Math.sin(firstYaw) * metres, start.position.z + Math.cos(firstYaw) * metres] as const;
    // The frame after a cut is not counted: the baseline uploads each chunk when it first comes into view.
    for (let frame = -1; frame < FRAMES_PER_VIEW; frame++, tick += FRAME_TICKS) {
      const [x, z] = ahead(frame * CHASE.metresPerFrame);
      camera.position.set(x, start.position.y + CHASE.heightM, z);
      camera.rotation.set(CHASE.pitch, firstYaw + frame * CHASE.yawPerFrame + Math.PI, 0, 'YXZ');
      camera.updateMatrixWorld();
      const crater = frame === 1 ? dig(...ahead(CHASE.craterAheadM)) : null;
      for (const side of ['ours', 'peer'] as const) {
        if (crater?.result) await sides[side].cratered(crater.result, crater.centre, CRATER_RADIUS_M);
        const sample = timeFrame(sides[side], camera, tick);
        if (view > 0 && frame >= 0) samples[side].push(sample);
      }
    }
    lastCameras.push(camera.clone());
  }
  sides.peer.shadowAll();
  const again = scope === 'terrain' ? lastCameras : [];
  samples.wholePeer = again.map((last) => timeFrame(sides.peer, last, tick)).slice(1);
  pool.dispose();
  return samples;
}

declare global {
  interface Window {
    raceDrawing: typeof raceDrawing;
  }
}

window.raceDrawing = raceDrawing;
