import { ColorUtils, Document, type Material, WebIO } from '@gltf-transform/core';
import { type PaletteEntry, paletteEntry, WATER } from '../../content/palette.ts';
import { VOXEL_M } from '../../content/units.ts';
import { InputError } from '../../core/inputError.ts';
import { coarsen } from '../../meshing/coarsen.ts';
import { meshChunk } from '../../meshing/meshChunk.ts';
import { meshJobFor } from '../../meshing/meshJob.ts';
import { FACES, LOOK_SHIFT, PLACE_MASK, PLACE_SHIFT, planeOffsetOf, QUAD_WORDS } from '../../meshing/quad.ts';
import type { BattleMap } from '../../protocol/setup.ts';
import { CHUNK_SIZE } from '../../voxel/chunk.ts';
import { VoxelWorld } from '../../voxel/world.ts';
import type { Progress } from '../sources/source.ts';

/** At 72 bytes each. */
const MAX_QUADS = 10e6;
const WATER_LOOK = { colour: 0x3c_8cb4, opacity: 0.6, roughness: 0.1 } as const;
const TOP_FACE = 2;
const ANTICLOCKWISE = [0, 1, 2, 2, 1, 3];
const CLOCKWISE = ANTICLOCKWISE.toReversed();

/** One mesh in metres, y up, with a material for each palette entry. With no normals, glTF shades each face flat. */
export function writeGlb(map: BattleMap, onProgress?: Progress): Promise<Uint8Array> {
  const world = new VoxelWorld(map.world);
  const quadsByVoxel = groundQuads(world, map.name, onProgress);
  quadsByVoxel[WATER] = waterQuads(world);
  const document = new Document();
  document.getRoot().getAsset().generator = 'Overburden';
  const buffer = document.createBuffer();
  const mesh = document.createMesh(map.name);
  quadsByVoxel.forEach((quads, voxel) => {
    if (quads.length === 0) return;
    const { positions, indices } = trianglesOf(quads);
    const primitive = document
      .createPrimitive()
      .setAttribute('POSITION', document.createAccessor('', buffer).setType('VEC3').setArray(positions))
      .setIndices(document.createAccessor('', buffer).setArray(indices))
      .setMaterial(materialOf(document, voxel === WATER ? null : paletteEntry(world.palette, voxel)));
    mesh.addPrimitive(primitive);
  });
  if (mesh.listPrimitives().length === 0) throw new InputError(`${map.name} has no voxels to export.`);
  document
    .getRoot()
    .setDefaultScene(document.createScene(map.name).addChild(document.createNode(map.name).setMesh(mesh)));
  return new WebIO().writeBinary(document);
}

/** The words of each voxel's quads, merged without regard to shade. */
function groundQuads(world: VoxelWorld, name: string, onProgress?: Progress): number[][] {
  const quadsByVoxel = Array.from({ length: 256 }, (): number[] => []);
  let count = 0;
  for (let index = 0; index < world.chunks.length; index++) {
    onProgress?.(index / world.chunks.length);
    const job = meshJobFor(world, index);
    if (!job) continue;
    const { quads } = coarsen(meshChunk(job), job.origin, 0);
    count += quads.length / QUAD_WORDS;
    if (count > MAX_QUADS)
      throw new InputError(`${name} is too large for a glTF file: it has over ${MAX_QUADS} faces.`);
    for (let at = 0; at < quads.length; at += QUAD_WORDS) {
      quadsByVoxel[(quads[at + 1] >>> LOOK_SHIFT.voxel) & 0xff].push(quads[at], quads[at + 1]);
    }
  }
  return quadsByVoxel;
}

function waterQuads(world: VoxelWorld): number[] {
  const quads: number[] = [];
  const y = world.waterLevel - 1;
  for (let z = 0; z < world.size.z && y >= 0; z++) {
    for (let x = 0; x < world.size.x; x++) {
      if (world.voxel(x, y, z) !== WATER) continue;
      const first = x;
      while (x + 1 - first < CHUNK_SIZE && world.voxel(x + 1, y, z) === WATER) x++;
      const place = (first << PLACE_SHIFT.x) | (z << PLACE_SHIFT.z) | (y << PLACE_SHIFT.y);
      quads.push(place, (TOP_FACE << LOOK_SHIFT.face) | ((x - first) << LOOK_SHIFT.width));
    }
  }
  return quads;
}

function trianglesOf(quads: readonly number[]): {
  positions: Float32Array<ArrayBuffer>;
  indices: Uint32Array<ArrayBuffer>;
} {
  const count = quads.length / QUAD_WORDS;
  const positions = new Float32Array(12 * count);
  const indices = new Uint32Array(6 * count);
  for (let quad = 0; quad < count; quad++) {
    const [place, look] = [quads[QUAD_WORDS * quad], quads[QUAD_WORDS * quad + 1]];
    const { axis, sign, u, v } = FACES[(look >>> LOOK_SHIFT.face) & 7];
    for (let corner = 0, at = 12 * quad; corner < 4; corner++, at += 3) {
      positions[at] = ((place >>> PLACE_SHIFT.x) & PLACE_MASK.x) * VOXEL_M;
      positions[at + 1] = ((place >>> PLACE_SHIFT.y) & PLACE_MASK.y) * VOXEL_M;
      positions[at + 2] = ((place >>> PLACE_SHIFT.z) & PLACE_MASK.z) * VOXEL_M;
      positions[at + axis] += planeOffsetOf(look) * VOXEL_M;
      if (corner & 1) positions[at + u] += (((look >>> LOOK_SHIFT.width) & 31) + 1) * VOXEL_M;
      if (corner & 2) positions[at + v] += (((look >>> LOOK_SHIFT.height) & 31) + 1) * VOXEL_M;
    }
    // From u to v is anticlockwise, seen from up the axis, only when the three axes are in their own order.
    const order = (v === (u + 1) % 3) === sign > 0 ? ANTICLOCKWISE : CLOCKWISE;
    for (let n = 0; n < 6; n++) indices[6 * quad + n] = 4 * quad + order[n];
  }
  return { positions, indices };
}

function materialOf(document: Document, entry: PaletteEntry | null): Material {
  const [red, green, blue] = ColorUtils.hexToFactor(entry?.colour ?? WATER_LOOK.colour, [0, 0, 0]);
  const glow = entry?.glow ?? 0;
  return document
    .createMaterial(entry?.material ?? 'water')
    .setBaseColorFactor([red, green, blue, entry ? 1 : WATER_LOOK.opacity])
    .setEmissiveFactor([red * glow, green * glow, blue * glow])
    .setAlphaMode(entry ? 'OPAQUE' : 'BLEND')
    .setRoughnessFactor(entry ? 1 : WATER_LOOK.roughness)
    .setMetallicFactor(0);
}
