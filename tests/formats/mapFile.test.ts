import { readFileSync } from 'node:fs';
import { deflateSync, strToU8 } from 'fflate';
import { expect, it } from 'vitest';
import { AIR, VOXEL, WATER } from '../../src/content/palette.ts';
import { HASH_START, hashWords } from '../../src/core/hash.ts';
import { InputError } from '../../src/core/inputError.ts';
import { vec3 } from '../../src/core/vec3.ts';
import { joinBytes } from '../../src/formats/bytes.ts';
import { decodeColumns, encodeColumns } from '../../src/formats/columnRuns.ts';
import { decodeMap, encodeMap } from '../../src/formats/mapFile.ts';
import { encodeHeader } from '../../src/formats/mapHeader.ts';
import { writeRun } from '../../src/voxel/chunk.ts';
import { VoxelWorld } from '../../src/voxel/world.ts';
import { emptyWorld, setBlock } from '../scenes/randomWorlds.ts';

const fixture = new Uint8Array(readFileSync(new URL('fixtures/steps-1.obmap', import.meta.url)));
const steps = decodeMap('steps', fixture);

/** The fixture with one word changed, and a checksum to match. */
function withWord(at, change) {
  const file = fixture.slice();
  const words = new DataView(file.buffer);
  words.setUint32(at, change(words.getUint32(at, true)), true);
  words.setUint32(8, hashWords(HASH_START, file.subarray(12)) >>> 0, true);
  return file;
}

it('opens a version 1 map', () => {
  const world = new VoxelWorld(steps.world);
  expect(steps).toMatchObject({ name: 'Steps', climate: 'dusty', world: { size: vec3(64, 64, 32), waterLevel: 8 } });
  expect(steps.starts[1]).toEqual({ position: vec3(18, 6, 4), yaw: 1.5 });
  expect([0, 3, 4, 7, 8].map((y) => world.voxel(0, y, 0))).toEqual([VOXEL.bedrock, VOXEL.soil, WATER, WATER, AIR]);
  expect([37, 38].map((y) => world.isSolid(63, y, 31))).toEqual([true, false]);
});

it('brings back every voxel, even where no two neighbours are alike', () => {
  const world = new VoxelWorld(steps.world);
  for (const chunk of world.chunks.slice(1))
    for (let at = 0; at < 32 ** 3; at++) writeRun(chunk, at >> 5, at & 31, (at & 31) + 1, (at * 7) % 17);
  const { world: data, ...rest } = decodeMap('noise', encodeMap({ ...steps, world: world.snapshot() }));
  const again = new VoxelWorld(data);
  expect(again.hash()).toBe(world.hash());
  expect(again.chunks.map(({ solidCount }) => solidCount)).toEqual(world.chunks.map(({ solidCount }) => solidCount));
  expect({ ...rest, world: steps.world }).toEqual(steps);
});

it('brings back the tallest columns, whose runs are too long for a byte', () => {
  const world = emptyWorld(vec3(64, 256, 64));
  setBlock(world, vec3(30, 0, 30), vec3(34, 256, 33), VOXEL.rock);
  const again = decodeColumns(world, encodeColumns(world.snapshot()));
  expect(new VoxelWorld(again).hash()).toBe(world.hash());
});

it('refuses a file with any byte changed, or cut anywhere', () => {
  for (let at = 0; at < fixture.length; at++) {
    expect(() => decodeMap('x', fixture.with(at, fixture[at] ^ 0x10))).toThrow(InputError);
    expect(() => decodeMap('x', fixture.subarray(0, at))).toThrow(InputError);
  }
});

/** A well-formed file of any size, whatever its runs are. */
function fileOf(size, runs, runsLength = runs.length) {
  const header = strToU8(encodeHeader({ name: 'Made', starts: [], world: { ...steps.world, size } }));
  const file = joinBytes([fixture.subarray(0, 20), deflateSync(joinBytes([header, runs]), { level: 1 })]);
  const words = new DataView(file.buffer);
  words.setUint32(12, header.length, true);
  words.setUint32(16, runsLength, true);
  words.setUint32(8, hashWords(HASH_START, file.subarray(12)) >>> 0, true);
  return file;
}

it('refuses a bomb at its first strip, before unpacking the rest', () => {
  const bomb = fileOf(vec3(2048, 256, 2048), new Uint8Array(20e6), 2 ** 31);
  // Were it read to its end, it would be found to be cut short.
  const cut = bomb.slice(0, -8);
  new DataView(cut.buffer).setUint32(8, hashWords(HASH_START, cut.subarray(12)) >>> 0, true);
  expect(() => decodeMap('bomb', cut)).toThrow('don’t fit');
});

it('keeps a map of the greatest length and height, with nothing placed on it yet', () => {
  const world = new VoxelWorld({ ...steps.world, size: vec3(32, 256, 2048), chunks: undefined });
  writeRun(world.chunks.at(-1), 1023, 31, 32, VOXEL.steel);
  const again = decodeMap('long', encodeMap({ name: 'Long', starts: [], world: world.snapshot() }));
  expect(new VoxelWorld(again.world).hash()).toBe(world.hash());
});

it.each([
  [withWord(4, () => 2), 'my.obmap is from a newer Overburden.'],
  [withWord(16, () => 0xffff_ffff), 'larger than any map'],
  [withWord(16, (length) => length - 2), 'don’t fit'],
  [withWord(20, () => 0xffff_ffff), 'can’t be unpacked'],
  [encodeMap({ ...steps, hour: 25 }), 'hour is not valid'],
  [encodeMap({ ...steps, cores: [...steps.starts, ...steps.starts] }), 'cores is not valid'],
  [encodeMap({ ...steps, starts: [{ position: vec3(40, 0, 0), yaw: 0 }] }), 'placed off the map'],
  [fileOf(vec3(32, 32, 2080), new Uint8Array()), 'is 32 × 32 × 2080 voxels; the largest map is 2048 × 256 × 2048'],
  [fileOf(vec3(2048, 288, 2048), new Uint8Array()), 'the largest map is'],
  [
    fileOf(
      vec3(32, 32, 32),
      new Uint8Array(2050).fill(32).map((n, at) => n * (at % 2)),
      2048,
    ),
    'don’t fit',
  ],
])('says what is wrong with a file whose checksum is right (%#)', (file, words) => {
  expect(() => decodeMap('my.obmap', file)).toThrow(words);
});
