export { Chunk } from 'noa-engine/src/lib/chunk.js';
export { GreedyMesher, MeshBuilder } from 'noa-engine/src/lib/terrainMesher.js';
