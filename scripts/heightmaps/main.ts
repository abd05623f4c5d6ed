// Writes heightmaps/ID.png for every drawn map. The same designs always give the same pixels.
import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { HEIGHTMAP_WHITE_M } from '../../src/content/maps.ts';
import type { Ground } from '../../src/terrain/grid.ts';
import { shapeGround } from '../../src/terrain/landform.ts';
import { erode } from './erosion.ts';
import { LANDFORMS } from './landforms.ts';

function encodeGrey16({ width, height, values }: Ground): Buffer {
  const samples = Uint16Array.from(values, (heightM) => Math.round((heightM / HEIGHTMAP_WHITE_M) * 0xffff));
  const image = Object.assign(new PNG({ width, height }), { data: Buffer.from(samples.buffer) });
  return PNG.sync.write(image, {
    bitDepth: 16,
    colorType: 0,
    inputColorType: 0,
    inputHasAlpha: false,
    deflateStrategy: 0,
  });
}

for (const [id, landform] of Object.entries(LANDFORMS)) {
  const file = encodeGrey16(shapeGround(landform, (ground) => erode(ground, landform.seed)));
  writeFileSync(new URL(`../../heightmaps/${id}.png`, import.meta.url), file);
  console.log(`heightmaps/${id}.png: ${Math.round(file.length / 1000)} kB`);
}
