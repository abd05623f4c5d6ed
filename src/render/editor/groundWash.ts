import { BufferAttribute, BufferGeometry, Color, DoubleSide, Group, Mesh, ShaderMaterial } from 'three';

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
  uniform float opacity, hatching, ceilingM;
  varying vec3 vPlace;
  void main() {
    float bars = step(0.5, fract((vPlace.x + vPlace.z) / 4.0));
    gl_FragColor = vec4(colour, opacity * step(vPlace.y, ceilingM) * mix(1.0, 0.5 + 1.1 * bars, hatching));
    #include <colorspace_fragment>
  }`;

/** What lies in the open is washed twice, and what lies in a tunnel shows faintly through its roof. */
const PASSES = [
  { depthTest: false, opacity: 0.16 },
  { depthTest: true, opacity: 0.3 },
];

/** A see-through colour on part of the ground. Hatching tells two washes apart without their colours. */
export class GroundWash {
  readonly object = new Group();
  private readonly geometry = new BufferGeometry();
  private readonly ceilingM = { value: 0 };
  private readonly materials: ShaderMaterial[];

  constructor(colour: number, isHatched: boolean) {
    const shared = { colour: { value: new Color(colour) }, hatching: { value: Number(isHatched) } };
    this.materials = PASSES.map(
      ({ depthTest, opacity }) =>
        new ShaderMaterial({
          ...{ vertexShader: VERTEX, fragmentShader: FRAGMENT, depthTest, depthWrite: false },
          ...{ transparent: true, side: DoubleSide, forceSinglePass: true },
          uniforms: { ...shared, ceilingM: this.ceilingM, opacity: { value: opacity } },
        }),
    );
    for (const material of this.materials)
      this.object.add(Object.assign(new Mesh(this.geometry, material), { frustumCulled: false, renderOrder: 10 }));
    this.object.visible = false;
  }

  /** Nine numbers a triangle, in metres. Nothing is drawn above `ceilingM`. */
  show(triangles: Float32Array | undefined, ceilingM: number): void {
    this.object.visible = Boolean(triangles?.length);
    this.ceilingM.value = ceilingM;
    if (!triangles || triangles === this.geometry.getAttribute('position')?.array) return;
    // three frees a buffer only with its geometry.
    this.geometry.dispose();
    this.geometry.setAttribute('position', new BufferAttribute(triangles, 3));
  }

  dispose(): void {
    for (const part of [this.geometry, ...this.materials]) part.dispose();
  }
}
