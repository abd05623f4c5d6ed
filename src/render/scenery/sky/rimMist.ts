import { CylinderGeometry, Mesh, ShaderMaterial } from 'three';
import type { Vec3 } from '../../../core/vec3.ts';
import type { SharedShading } from '../sharedShading.ts';
import { SKY_GLSL } from './skyShading.ts';

const MIST_M = 9;
/** Enough that it doesn't fight with the cliff when seen from afar. */
const CLEARANCE_M = 0.6;

const VERTEX_SHADER = /* glsl */ `
varying vec3 vPosition;

void main() {
  vPosition = position;
  gl_Position = projectionMatrix * (viewMatrix * vec4(position, 1.0));
}`;

const FRAGMENT_SHADER = /* glsl */ `
${SKY_GLSL}
varying vec3 vPosition;

void main() {
  vec3 ray = normalize(vPosition - cameraPosition);
  gl_FragColor = vec4(cloudSea(ray, hazeToward(ray)), mistAt(vPosition, 0.5, ${MIST_M}.0));
}`;

/** A sleeve round the foot of the map's cliffs, in which they fade into the cloud. */
export class RimMist {
  readonly object: Mesh<CylinderGeometry, ShaderMaterial>;

  constructor(sizeM: Vec3, { defines, uniforms }: SharedShading) {
    const heightM = 1.6 * MIST_M + 2;
    const sleeve = new CylinderGeometry(Math.SQRT1_2, Math.SQRT1_2, heightM, 4, 1, true, Math.PI / 4)
      .scale(sizeM.x + 2 * CLEARANCE_M, 1, sizeM.z + 2 * CLEARANCE_M)
      .translate(sizeM.x / 2, heightM / 2 - 1, sizeM.z / 2);
    const shaders = { vertexShader: VERTEX_SHADER, fragmentShader: FRAGMENT_SHADER };
    this.object = new Mesh(
      sleeve,
      new ShaderMaterial({ ...shaders, defines, uniforms, transparent: true, depthWrite: false }),
    );
    // Before the banks of cloud.
    this.object.renderOrder = -11;
  }

  dispose(): void {
    this.object.geometry.dispose();
    this.object.material.dispose();
  }
}
