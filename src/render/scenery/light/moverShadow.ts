import { type Camera, DirectionalLight, Group, Matrix4, Object3D, Quaternion, Vector3 } from 'three';
import type { ShadowDetail } from '../../../content/quality.ts';
import { clamp } from '../../../core/scalar.ts';
import type { Vec3 } from '../../../core/vec3.ts';
import { shadowTarget } from './shadowTarget.ts';

/** How far toward and away from the sun the map reaches. */
const DEPTH_M = 120;
/** The map is centred this share of its span ahead of the camera. */
const LEAD = 0.36;
/** As the sun moves, the grid of texels turns about a point this far ahead: where the player's own tank is. */
const PIVOT_AHEAD_M = 12;
const ORIGIN = new Vector3();

/** The shadow map of tanks and whatever else moves. It belongs to a black light, which three redraws for each pane. */
export class MoverShadow {
  private readonly light = new DirectionalLight(0);
  private readonly map = shadowTarget();
  readonly object = new Group().add(this.light, this.light.target);
  readonly uniforms = {
    moverShadowMap: { value: this.map.depthTexture },
    moverShadowMatrix: { value: this.light.shadow.matrix },
    moverShadowTexel: { value: 1 },
    moverShadowBiasM: { value: 0 },
  };
  private readonly pivots = new WeakMap<Camera, Vector3>();
  private spanM = 1;

  constructor() {
    this.light.castShadow = true;
    this.light.shadow.map = this.map;
  }

  configure({ moverSpanM, moverTexels }: ShadowDetail): void {
    const { shadow } = this.light;
    const half = moverSpanM / 2;
    this.spanM = moverSpanM;
    this.map.setSize(moverTexels, moverTexels);
    shadow.mapSize.setScalar(moverTexels);
    Object.assign(shadow.camera, { left: -half, right: half, bottom: -half, top: half, near: 0, far: 2 * DEPTH_M });
    shadow.camera.updateProjectionMatrix();
    this.uniforms.moverShadowTexel.value = 1 / moverTexels;
    this.uniforms.moverShadowBiasM.value = (1.5 * moverSpanM) / moverTexels;
  }

  follow(camera: Camera, toSun: Vector3): void {
    const texelM = this.spanM / this.map.width;
    const fromSunView = new Quaternion().setFromRotationMatrix(
      new Matrix4().lookAt(toSun, ORIGIN, Object3D.DEFAULT_UP),
    );
    const toSunView = fromSunView.clone().invert();
    // Moving by whole texels keeps the shadows' edges still.
    const stepAhead = (point: Vector3, aheadM: number): Vector3 => {
      const step = camera.getWorldDirection(new Vector3()).multiplyScalar(aheadM).add(camera.position).sub(point);
      step.applyQuaternion(toSunView).divideScalar(texelM).round().multiplyScalar(texelM);
      return point.add(step.applyQuaternion(fromSunView));
    };
    const pivot = stepAhead(this.pivots.get(camera) ?? new Vector3(), PIVOT_AHEAD_M);
    this.pivots.set(camera, pivot);
    const centre = stepAhead(this.light.target.position.copy(pivot), LEAD * this.spanM);
    this.light.position.copy(centre).addScaledVector(toSun, DEPTH_M);
    this.object.updateMatrixWorld();
    this.light.shadow.updateMatrices(this.light);
  }

  /** 1 for a point whose shadow is wholly in the map, and 0 for one outside; as in `moverSunlight`. */
  shareOf(point: Vec3): number {
    const { x, y, z } = new Vector3().copy(point).applyMatrix4(this.light.shadow.matrix).subScalar(0.5);
    return clamp(10 - 20 * Math.max(Math.abs(x), Math.abs(y), Math.abs(z)), 0, 1);
  }

  dispose(): void {
    this.light.dispose();
  }
}
