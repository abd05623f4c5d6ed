// The parts of noa-engine 0.33 that the benchmarks use.

interface Grid<Cell> {
  get(i: number, j: number, k: number): Cell;
  set(i: number, j: number, k: number, value: Cell): void;
}

export interface NoaChunk extends Grid<number> {
  readonly pos: [number, number, number];
  readonly voxels: Grid<number>;
  readonly _neighbors: Grid<NoaChunk | null>;
}

export interface NoaMesh {
  readonly buffers: Record<'positions' | 'normals' | 'colors' | 'uvs', Float32Array> & { indices: Uint16Array };
}

export interface Noa {
  readonly Chunk: {
    new (engine: object, id: string, i: number, j: number, k: number, size: number, voxels: Grid<number>): NoaChunk;
    _createVoxelArray(size: number): Grid<number>;
  };
  readonly GreedyMesher: new (engine: object, materials: object) => { mesh(chunk: NoaChunk, bare: false): object };
  readonly MeshBuilder: new (
    engine: object,
    materials: object,
  ) => { buildMesh(chunk: NoaChunk, faces: object, bare: false): NoaMesh[] };
}
