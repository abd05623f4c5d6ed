import { BoxGeometry, type Camera, Color, ShaderMaterial } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Graphics } from '../../../content/quality.ts';
import { FISH } from '../../../content/waterLife.ts';
import { smoothstep } from '../../../core/scalar.ts';
import { distance } from '../../../core/vec3.ts';
import { InstanceBatch } from '../../instanceBatch.ts';
import { ATMOSPHERE_GLSL } from '../light/atmosphere.ts';
import type { SharedShading } from '../sharedShading.ts';
import type { Shoal } from './shoals.ts';

/** Width, height, length and the middle's z, in tenths of the fish's length: body, head, root of the tail, fin. */
const BLOCKS = [
  [2.1, 3, 4.5, 1.25],
  [1.4, 1.9, 1.5, 4.25],
  [1.2, 1.6, 2.2, -2.1],
  [0.7, 3.8, 1.8, -4.1],
];

const VARYINGS = /* glsl */ `
varying vec3 vModel;
varying vec3 vColour;
varying vec3 vLight;
varying float vHaze;`;

const VERTEX_SHADER = /* glsl */ `${ATMOSPHERE_GLSL}${VARYINGS}
uniform vec3 waterTint;
// The w of each: its length, the tail's swing, nothing.
attribute vec4 place, heading, paint;

void main() {
  vec3 left = normalize(cross(vec3(0.0, 1.0, 0.0), heading.xyz) + 0.001);
  mat3 turn = mat3(left, cross(heading.xyz, left), heading.xyz);
  float aft = max(0.0, 2.0 - position.z);
  vec3 at = place.xyz + turn * (position + vec3(0.035 * aft * aft * heading.w, 0.0, 0.0)) * (0.1 * place.w);
  vec3 facing = turn * normal;
  vModel = position;
  vColour = paint.rgb * mix(waterTint, vec3(1.0), 0.6);
  vLight = 0.14 + mix(groundLight, skyLight, 0.5 + 0.5 * facing.y) + sunLight * (0.4 + 0.6 * max(0.0, dot(facing, toSun)));
  vHaze = hazeAt(distance(at, cameraPosition));
  gl_Position = projectionMatrix * (viewMatrix * vec4(at, 1.0));
}`;

const FRAGMENT_SHADER = /* glsl */ `${ATMOSPHERE_GLSL}${VARYINGS}
uniform float opacity;

void main() {
  bool isPale = vModel.y < -0.9 || abs(vModel.z - 1.6) < 0.5 || vModel.z < -4.3;
  bool isEye = abs(vModel.z - 4.2) < 0.35 && abs(vModel.y - 0.35) < 0.35;
  vec3 colour = isEye ? vec3(0.01) : mix(vColour, vec3(0.9), isPale ? 0.5 : 0.0);
  gl_FragColor = vec4(mix(toScreen(colour * vLight), hazeColour, vHaze), mix(1.0, opacity, inAir));
}`;

/** The fish near a camera, in one draw. */
export class FishMesh {
  readonly object: InstanceBatch['mesh'];
  private readonly batch: InstanceBatch;
  private readonly colours: Color[];
  private readonly opacity = { value: 1 };

  constructor({ uniforms }: SharedShading, colours: readonly number[]) {
    this.colours = colours.map((colour) => new Color(colour));
    const blocks = BLOCKS.map(([width, height, length, z]) =>
      new BoxGeometry(width, height, length).translate(0, 0, z),
    );
    const material = new ShaderMaterial({
      uniforms: { ...uniforms, opacity: this.opacity },
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
    });
    this.batch = new InstanceBatch(mergeGeometries(blocks), material, ['place', 'heading', 'paint'], FISH.maxDrawn);
    this.object = this.batch.mesh;
  }

  /** Plain water is as murky over a fish as over the bed, so then fish are blended in after it. */
  configure(water: Graphics['water']): void {
    const isBlended = water === 'plain';
    this.object.material.transparent = isBlended;
    this.opacity.value = isBlended ? 0.55 : 1;
  }

  update(shoals: readonly Shoal[], camera: Camera): void {
    const nearestFirst = shoals
      .map(({ fish, middle }, index) => ({ fish, index, awayM: distance(middle, camera.position) }))
      .filter(({ awayM }) => awayM < FISH.drawnWithinM)
      .sort((a, b) => a.awayM - b.awayM);
    for (const { fish, index, awayM } of nearestFirst) {
      // They dwindle before they are left out.
      const size = smoothstep(FISH.drawnWithinM, 0.75 * FISH.drawnWithinM, awayM);
      const { r, g, b } = this.colours[index % this.colours.length];
      for (const { position, velocity, lengthM, beat } of fish) {
        const perSpeed = 1 / (velocity.length() + Number.EPSILON);
        this.batch
          .put(position.x, position.y, position.z, size * lengthM)
          .put(velocity.x * perSpeed, velocity.y * perSpeed, velocity.z * perSpeed, Math.sin(beat))
          .put(r, g, b, 0);
      }
    }
    this.batch.flush();
  }

  dispose(): void {
    this.batch.dispose();
  }
}
