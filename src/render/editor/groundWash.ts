import { BufferAttribute, BufferGeometry, Color, DoubleSide, Mesh, ShaderMaterial } from 'three';

const VERTEX = /* glsl */ `
  varying vec3 vPlace;
  void main() {
    vPlace = position;
    vec3 seen = (viewMatrix * vec4(position, 1.0)).xyz;
    // The triangles cut corners, and far ground is drawn coarser than it is: either would bury parts of the wash.
    gl_Position = projectionMatrix * vec4(seen * max(0.3, 0.985 - 2.5 / length(seen)), 1.0);
  }`;

const FRAGMENT = /* glsl */ `
  uniform vec3 colour;
  uniform float hatching, ceilingM;
  varying vec3 vPlace;
  void main() {
    float bars = step(0.5, fract((vPlace.x + vPlace.z) / 4.0));
    gl_FragColor = vec4(colour, 0.38 * step(vPlace.y, ceilingM) * mix(1.0, 0.5 + 1.3 * bars, hatching));
    #include <colorspace_fragment>
  }`;

/** A see-through colour on part of the ground. Hatching tells two washes apart without their colours. */
export class GroundWash {
  readonly mesh: Mesh<BufferGeometry, ShaderMaterial>;

  constructor(colour: number, { isHatched, showsThrough }: { isHatched: boolean; showsThrough: boolean }) {
    const material = new ShaderMaterial({
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      uniforms: {
        colour: { value: new Color(colour) },
        hatching: { value: Number(isHatched) },
        ceilingM: { value: 0 },
      },
      depthTest: !showsThrough,
      depthWrite: false,
      transparent: true,
      side: DoubleSide,
      forceSinglePass: true,
    });
    this.mesh = Object.assign(new Mesh(new BufferGeometry(), material), {
      frustumCulled: false,
      renderOrder: 10,
      visible: false,
    });
  }

  /** Nine numbers a triangle, in metres. Nothing is drawn above `ceilingM`. */
  show(triangles: Float32Array | undefined, ceilingM: number): void {
    const { geometry, material } = this.mesh;
    this.mesh.visible = Boolean(triangles?.length);
    material.uniforms.ceilingM.value = ceilingM;
    if (!triangles || triangles === geometry.getAttribute('position')?.array) return;
    // three frees a buffer only with its geometry.
    geometry.dispose();
    geometry.setAttribute('position', new BufferAttribute(triangles, 3));
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }
}
