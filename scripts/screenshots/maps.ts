import { randomStream } from '../../src/core/random.ts';
import { addScaled, direction, distance, subtract, UP, vec3, yawOf } from '../../src/core/vec3.ts';
import type { Placement } from '../../src/render/camera/rig.ts';
import { shoalHomes } from '../../src/render/scenery/fish/shoalHomes.ts';
import { inGallery, type Visit } from './visit.ts';

type Triple = [number, number, number];

const THUMBNAIL_WIDTH_PX = 640;
/** The tanks' shields of arrival are gone by then. */
const SETTLE_TICKS = 200;

function looking(eye: Triple, target: Triple, fovDegrees = 42): Placement {
  return { eye: vec3(...eye), target: vec3(...target), fovDegrees };
}

/** Each looks at its map's landmark, and by choice across the sun. */
const PORTRAITS: Readonly<Record<string, Placement>> = {
  valley: looking([92, 52, 196], [136, 26, 118]),
  mesas: looking([46, 52, 170], [122, 26, 124]),
  frostholm: looking([196, 54, 196], [134, 31, 124]),
  atoll: looking([50, 44, 232], [124, 20, 146]),
  alpine: looking([238, 54, 200], [146, 32, 122]),
  dunes: looking([84, 48, 160], [134, 26, 60]),
  town: looking([140, 50, 236], [118, 24, 140]),
  caldera: looking([100, 58, 186], [132, 30, 84]),
  random: looking([50, 62, 200], [130, 22, 128]),
};

/** The views that take in the most of a map. */
const SWEEP: Readonly<Record<string, Placement | null>> = {
  chase: null,
  'high over it': looking([128, 210, 236], [128, 16, 136], 60),
  ...Object.fromEntries(
    [8, 248].flatMap((x) => [8, 248].map((z) => [`corner ${x}, ${z}`, looking([x, 52, z], [128, 20, 128], 60)])),
  ),
};

export async function shootMap(visit: Visit): Promise<void> {
  const id = visit.mapId;
  const thumbnail = { path: `assets/maps/${id}.webp`, widthPx: THUMBNAIL_WIDTH_PX };
  await visit.skip(SETTLE_TICKS);
  await visit.draw(id, PORTRAITS[id], id === 'random' ? [thumbnail] : [inGallery(id), thumbnail]);
}

export async function sweep(visit: Visit): Promise<void> {
  for (const [name, camera] of Object.entries(SWEEP)) await visit.draw(`${visit.mapId}, ${name}`, camera);
}

const SHIPWRECK = vec3(90, 16, 186);

/** The atoll's wreck, over the nearest shoal. It comes early, before the fish have roamed. */
export async function shootFish(visit: Visit): Promise<void> {
  const homes = shoalHomes(await visit.world(), randomStream(0, 'fish'));
  const [shoal] = homes.toSorted((a, b) => distance(a, SHIPWRECK) - distance(b, SHIPWRECK));
  const toWreck = direction(yawOf(subtract(SHIPWRECK, shoal)));
  await visit.skip(60);
  const eye = addScaled(addScaled(shoal, toWreck, -12), UP, 7);
  await visit.draw('water', { eye, target: addScaled(shoal, toWreck, 14), fovDegrees: 56 }, [inGallery('water')]);
}
