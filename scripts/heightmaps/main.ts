// Writes heightmaps/ID.png for the maps named, or for every drawn map. The same designs always give the same pixels.
import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { HEIGHTMAP_WHITE_M } from '../../src/content/maps.ts';
import type { Ground } from '../../src/terrain/grid.ts';
import { shapeGround } from '../../src/terrain/landform.ts';
import { erode } from './erosion.ts';
import { LANDFORMS } from './landforms.ts';

/** A sixteenth of a voxel apart. Finer heights would change nothing but the file's size. */
const LEVELS = 2048;

function encodeGrey16({ width, height, values }: Ground): Buffer {
  const samples = Uint16Array.from(
    values,
    (heightM) => Math.round((heightM / HEIGHTMAP_WHITE_M) * LEVELS) * (0x1_0000 / LEVELS),
  );
  const image = Object.assign(new PNG({ width, height }), { data: Buffer.from(samples.buffer) });
  return PNG.sync.write(image, {
    bitDepth: 16,
    colorType: 0,
    inputColorType: 0,
    inputHasAlpha: false,
    deflateStrategy: 0,
  });
}

const named = process.argv.slice(2);
for (const [id, landform] of Object.entries(LANDFORMS)) {
  if (named.length > 0 && !named.includes(id)) continue;
  // Rain would take the crests off dunes, and has nothing to wear on a level plain.
  const isRainless = landform.dunesM !== undefined || landform.rollM === 0;
  const file = encodeGrey16(shapeGround(landform, isRainless ? undefined : (ground) => erode(ground, landform.seed)));
  writeFileSync(new URL(`../../heightmaps/${id}.png`, import.meta.url), file);
  console.log(`heightmaps/${id}.png: ${Math.round(file.length / 1000)} kB`);
}
