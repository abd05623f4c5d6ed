import { BoxGeometry, Group, InstancedBufferAttribute, InstancedBufferGeometry, Mesh, ShaderMaterial } from 'three';
import type { Vec3 } from '../../core/vec3.ts';

/** The outer cells of a block of voxels. */
export interface Shell {
  readonly cellM: number;
  /** Four numbers a cell: its middle in metres from the block's corner, and its colour as 0xRRGGBB in sRGB. */
  readonly cells: Float32Array;
}

export interface Ghost {
  readonly shell: Shell;
  readonly corner: Vec3;
}

const VERTEX = /* glsl */ `
  attribute vec4 cell;
  varying vec3 vColour;
  void main() {
    vec3 colour = vec3((ivec3(cell.w) >> ivec3(16, 8, 0)) & 255) / 255.0;
    vColour = mix(colour, vec3(0.8, 1.0, 0.95), 0.22) * (0.82 + 0.2 * normal.y + 0.1 * normal.x);
    // Drawn a little toward the camera, so that a face flush with the ground doesn't flicker.
    gl_Position = projectionMatrix * vec4((modelViewMatrix * vec4(cell.xyz + position, 1.0)).xyz * 0.997, 1.0);
  }`;

const FRAGMENT = /* glsl */ `
  varying vec3 vColour;
  void main() {
    gl_FragColor = vec4(vColour, 0.8);
  }`;

function geometryOf({ cellM, cells }: Shell): InstancedBufferGeometry {
  const cube = new BoxGeometry(cellM, cellM, cellM);
  const geometry = new InstancedBufferGeometry().setIndex(cube.index);
  for (const name of ['position', 'normal']) geometry.setAttribute(name, cube.getAttribute(name));
  geometry.instanceCount = cells.length / 4;
  return geometry.setAttribute('cell', new InstancedBufferAttribute(cells, 4));
}

/** What a paste or a stamp would leave. A shell is sent to the GPU once, and kept for as long as it is shown. */
export class VoxelGhosts {
  readonly object = new Group();
  private readonly material = new ShaderMaterial({ vertexShader: VERTEX, fragmentShader: FRAGMENT, transparent: true });
  private readonly geometries = new Map<Shell, InstancedBufferGeometry>();

  show(ghosts: readonly Ghost[]): void {
    this.object.clear();
    for (const { shell, corner } of ghosts) {
      const geometry = this.geometries.get(shell) ?? geometryOf(shell);
      const mesh = Object.assign(new Mesh(geometry, this.material), { frustumCulled: false, renderOrder: 12 });
      this.geometries.set(shell, geometry);
      mesh.position.copy(corner);
      mesh.updateMatrixWorld();
      this.object.add(mesh);
    }
    for (const [shell, geometry] of this.geometries) {
      if (ghosts.some((ghost) => ghost.shell === shell)) continue;
      geometry.dispose();
      this.geometries.delete(shell);
    }
  }

  dispose(): void {
    this.show([]);
    this.material.dispose();
  }
}
