// Stands in for Babylon.js and noa's materials: a mesh keeps the vertex buffers that it would have uploaded.

export class TerrainMatManager {}

export class Mesh {}

export class VertexData {
  applyToMesh(mesh) {
    mesh.buffers = this;
  }
}
