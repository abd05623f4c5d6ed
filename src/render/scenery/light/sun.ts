import {
  type Camera,
  DepthTexture,
  DirectionalLight,
  Group,
  type IUniform,
  LessEqualCompare,
  LinearFilter,
  type Quaternion,
  RedFormat,
  ShaderChunk,
  Vector3,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import type { ShadowDetail } from '../../../content/quality.ts';
import type { Vec3 } from '../../../core/vec3.ts';
import type { Daylight } from './daylight.ts';

/** How far toward and away from the sun the movers' shadow map reaches. */
const MOVER_SHADOW_DEPTH_M = 120;
/** The movers' map is centred this share of its span ahead of the camera. */
const MOVER_SHADOW_LEAD = 0.36;

// three gives a light one shadow map and the sun has two, so stock materials learn to dim the first light by both.
const SUN_LOOKUP = 'getDirectionalLightInfo( directionalLight, directLight );';
ShaderChunk.lights_fragment_begin = ShaderChunk.lights_fragment_begin.replace(
  SUN_LOOKUP,
  /* glsl */ `${SUN_LOOKUP}
  #if defined( USE_SHADOWMAP ) && NUM_DIR_LIGHT_SHADOWS == 2 && UNROLLED_LOOP_INDEX == 0
    directionalLightShadow = directionalLightShadows[ 1 ];
    if ( receiveShadow ) directLight.color *= getShadow( directionalShadowMap[ 1 ], directionalLightShadow.shadowMapSize,
      1.0, directionalLightShadow.shadowBias, directionalLightShadow.shadowRadius, vDirectionalShadowCoord[ 1 ] );
  #endif`,
);

/**
 * The sun casts two shadow maps. The terrain's covers the whole map and is kept from frame to frame.
 * The movers' belongs to a second, black light, which three redraws every frame around the camera.
 */
export class Sun {
  readonly lights = new Group();
  readonly uniforms: Record<string, IUniform>;
  readonly terrainLight: DirectionalLight;
  private readonly moverLight: DirectionalLight;
  private readonly toSunView: Quaternion;
  private readonly fromSunView: Quaternion;

  constructor(
    renderer: WebGLRenderer,
    private readonly daylight: Daylight,
    private readonly quality: ShadowDetail,
    sizeM: Vec3,
  ) {
    renderer.shadowMap.enabled = true;
    this.terrainLight = shadowLight(quality.terrainTexels);
    this.moverLight = shadowLight(quality.moverTexels);
    const { terrainLight, moverLight } = this;
    this.lights.add(terrainLight, terrainLight.target, moverLight, moverLight.target);

    terrainLight.color.copy(daylight.sun);
    terrainLight.intensity = Math.PI;
    terrainLight.shadow.autoUpdate = false;
    terrainLight.shadow.normalBias = 0.35;
    this.fitToMap(sizeM);
    this.fromSunView = terrainLight.shadow.camera.quaternion.clone();
    this.toSunView = this.fromSunView.clone().invert();

    const half = quality.moverSpanM / 2;
    Object.assign(moverLight.shadow.camera, { left: -half, right: half, bottom: -half, top: half });
    Object.assign(moverLight.shadow.camera, { near: 0, far: 2 * MOVER_SHADOW_DEPTH_M }).updateProjectionMatrix();
    moverLight.shadow.normalBias = (1.5 * quality.moverSpanM) / quality.moverTexels;

    this.uniforms = {
      terrainShadowMap: { value: terrainLight.shadow.map?.depthTexture },
      moverShadowMap: { value: moverLight.shadow.map?.depthTexture },
      terrainShadowMatrix: { value: terrainLight.shadow.matrix },
      moverShadowMatrix: { value: moverLight.shadow.matrix },
    };
  }

  follow(camera: Camera): void {
    const { moverSpanM, moverTexels } = this.quality;
    const texelM = moverSpanM / moverTexels;
    const centre = camera.getWorldDirection(this.moverLight.target.position);
    centre.multiplyScalar(MOVER_SHADOW_LEAD * moverSpanM).add(camera.position);
    // Moving by whole texels keeps the shadows' edges still.
    centre.applyQuaternion(this.toSunView).divideScalar(texelM).round().multiplyScalar(texelM);
    centre.applyQuaternion(this.fromSunView);
    this.moverLight.position.copy(centre).addScaledVector(this.daylight.toSun, MOVER_SHADOW_DEPTH_M);
  }

  dispose(): void {
    this.terrainLight.dispose();
    this.moverLight.dispose();
  }

  private fitToMap(sizeM: Vec3): void {
    const { position, target, shadow } = this.terrainLight;
    const half = new Vector3().copy(sizeM).multiplyScalar(0.5);
    target.position.copy(half);
    position.copy(half).addScaledVector(this.daylight.toSun, half.length());
    this.lights.updateMatrixWorld();
    shadow.updateMatrices(this.terrainLight);
    const reachAlong = (column: number): number => {
      const { x, y, z } = new Vector3().setFromMatrixColumn(shadow.camera.matrixWorld, column);
      return Math.abs(x) * half.x + Math.abs(y) * half.y + Math.abs(z) * half.z;
    };
    const [right, top] = [reachAlong(0), reachAlong(1)];
    Object.assign(shadow.camera, { left: -right, right, bottom: -top, top, near: 0, far: 2 * half.length() });
    shadow.camera.updateProjectionMatrix();
    shadow.updateMatrices(this.terrainLight);
  }
}

/** Its map is made here, not by three at the first draw, so that the scenery's uniforms can name it. */
function shadowLight(texels: number): DirectionalLight {
  const depthTexture = new DepthTexture(texels, texels);
  depthTexture.compareFunction = LessEqualCompare;
  depthTexture.minFilter = depthTexture.magFilter = LinearFilter;
  const light = new DirectionalLight(0);
  light.castShadow = true;
  light.shadow.mapSize.setScalar(texels);
  light.shadow.map = new WebGLRenderTarget(texels, texels, { depthTexture, format: RedFormat });
  return light;
}
