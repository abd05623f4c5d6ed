import { createNoise2D } from 'simplex-noise';
import { BufferGeometry, Color, Float32BufferAttribute, Group, Mesh, ShaderMaterial } from 'three';
import { PEAK_RINGS, PEAK_SIDE_BLOCKS } from '../../../content/horizon.ts';
import { paletteEntry, VOXEL } from '../../../content/palette.ts';
import type { Graphics } from '../../../content/quality.ts';
import { type RandomStream, random, randomBetween, randomStream } from '../../../core/random.ts';
import type { VoxelWorld } from '../../../voxel/world.ts';
import type { SharedShading } from '../sharedShading.ts';
import { aroundMap } from './aroundMap.ts';
import { CLOUD_SEA_M, SKY_GLSL } from './skyShading.ts';

const COLOURED = ['grass', 'rock', 'clay'] as const;

const COMMON = /* glsl */ `
${SKY_GLSL}
varying vec3 vPosition;
varying vec3 vLit;
varying vec3 vHaze;
`;

const VERTEX_SHADER = /* glsl */ `
${COMMON}
uniform vec3 grass;
uniform vec3 rock;
uniform vec3 clay;
uniform vec2 perMapM;

void main() {
  vPosition = (modelMatrix * vec4(position, 1.0)).xyz;
  vec3 ray = vPosition - cameraPosition;
  // Beds are several blocks thick: coloured at the corners, thinner ones would be a patchwork.
  vec3 beds = mix(rock, clay, 0.6 * abs(2.0 * fract(0.11 * position.y) - 1.0));
  vec3 colour = mix(beds, grass, smoothstep(0.35, 0.85, normal.y));
  vec3 light = mix(groundLight, skyLight, 0.5 + 0.5 * normal.y) + sunLight * max(0.0, dot(normal, toSun));
  // Far ground turns blue before it turns pale.
  float farness = hazeAt(0.62 * length(ray) + 110.0);
  vHaze = hazeToward(normalize(ray));
  vec3 air = mix(mix(lowSkyColour, cloudShadeColour, 0.25), vHaze, 0.15 + 0.3 * farness);
  vLit = mix(toScreen(colour * light), air, 0.78 * farness);
  // Seen across a large map, a peak must be no clearer than the far ground before it.
  vec2 toRim = (step(0.0, ray.xz) / perMapM - cameraPosition.xz) / ray.xz;
  vLit = mix(vLit, vHaze, hazeAt(max(0.0, min(toRim.x, toRim.y) * length(ray) - 250.0)));
  gl_Position = projectionMatrix * (viewMatrix * vec4(vPosition, 1.0));
}`;

const FRAGMENT_SHADER = /* glsl */ `
${COMMON}
uniform float footM;
uniform float mistM;

void main() {
  vec3 colour = mix(vLit, cloudSea(vPosition - cameraPosition, vHaze), mistAt(vPosition, footM, mistM));
  gl_FragColor = vec4(mix(hazeColour, colour, inAir), 1.0);
}`;

/** Other peaks, in the map's own colours, that stand in the cloud or the sea. Each is a mesh, so most are culled. */
export class FarPeaks {
  readonly object = new Group();
  private readonly material: ShaderMaterial;
  private readonly shapes: BufferGeometry[] = [];

  /** `seaM` is null where there is cloud instead. */
  constructor(
    private readonly world: VoxelWorld,
    { defines, uniforms }: SharedShading,
    seaM: number | null,
  ) {
    const footM = seaM ?? CLOUD_SEA_M;
    this.material = new ShaderMaterial({
      defines,
      uniforms: {
        ...uniforms,
        ...Object.fromEntries(COLOURED.map((name) => [name, { value: new Color() }])),
        footM: { value: footM },
        mistM: { value: seaM === null ? 38 : 0.01 },
      },
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
    });
    const chance = randomStream(paletteEntry(world.palette, VOXEL.grass).colour, 'peaks');
    for (const { count, distanceM, heightM, blockM } of PEAK_RINGS) {
      for (let index = 0; index < count; index++) {
        const blocksHigh = (randomBetween(chance, ...heightM) * (seaM === null ? 1 : 0.5)) / blockM;
        const mesh = new Mesh(peakShape(chance, blocksHigh), this.material);
        const turns = (index + 0.7 * random(chance)) / count;
        mesh.position.copy(aroundMap(world.sizeM, turns, randomBetween(chance, ...distanceM))).setY(footM);
        mesh.scale.setScalar(blockM);
        // After the map, which hides most of it.
        mesh.renderOrder = 999;
        this.shapes.push(mesh.geometry);
        this.object.add(mesh);
      }
    }
  }

  /** The editor may have changed it. */
  followPalette(): void {
    for (const name of COLOURED)
      this.material.uniforms[name].value.set(paletteEntry(this.world.palette, VOXEL[name]).colour);
  }

  configure(detail: Graphics['water']): void {
    const firstShown = detail === 'plain' ? this.shapes.length - PEAK_RINGS[PEAK_RINGS.length - 1].count : 0;
    this.object.children.forEach((peak, index) => {
      peak.visible = index >= firstShown;
    });
  }

  dispose(): void {
    this.material.dispose();
    for (const shape of this.shapes) shape.dispose();
  }
}

/** Columns of blocks. Each face's normal leans toward the smooth hill's, or the steps would be stripes. */
function peakShape(chance: RandomStream, blocksHigh: number): BufferGeometry {
  const noise = createNoise2D(() => random(chance));
  const half = PEAK_SIDE_BLOCKS / 2;
  const smoothHeight = (x: number, z: number): number => {
    const inward = Math.max(0, 1 - Math.hypot(x + 0.5, z + 0.5) / half);
    const ridges = 1 - Math.abs(noise(0.06 * x, 0.06 * z));
    return (
      blocksHigh *
      Math.min(0.25 + 0.8 * inward, 1.2 * inward) *
      (0.3 + 0.85 * ridges * ridges + 0.08 * noise(0.22 * x, 0.22 * z))
    );
  };
  const heightAt = (x: number, z: number): number => Math.floor(2 * smoothHeight(x, z)) / 2;
  const corners: number[] = [];
  const normals: number[] = [];
  const indices: number[] = [];
  for (let z = -half; z < half; z++) {
    for (let x = -half; x < half; x++) {
      const top = heightAt(x, z);
      if (top <= 0) continue;
      const fallX = 0.3 * (smoothHeight(x - 1, z) - smoothHeight(x + 1, z));
      const fallZ = 0.3 * (smoothHeight(x, z - 1) - smoothHeight(x, z + 1));
      const addFace = (outX: number, outZ: number, quad: number[][]): void => {
        const [leanX, leanZ] = [fallX + 0.7 * outX, fallZ + 0.7 * outZ];
        const size = Math.hypot(leanX, 1, leanZ);
        const first = corners.length / 3;
        indices.push(first, first + 1, first + 2, first, first + 2, first + 3);
        for (const corner of quad) {
          corners.push(corner[0], corner[1], corner[2]);
          normals.push(leanX / size, 1 / size, leanZ / size);
        }
      };
      const rim = [x, z, x, z + 1, x + 1, z + 1, x + 1, z];
      const cornerAt = (index: number, y: number): number[] => [rim[(2 * index) % 8], y, rim[(2 * index + 1) % 8]];
      addFace(0, 0, [cornerAt(0, top), cornerAt(1, top), cornerAt(2, top), cornerAt(3, top)]);
      for (let side = 0; side < 4; side++) {
        const [outX, outZ] = [[-1, 0, 1, 0][side], [0, 1, 0, -1][side]];
        const foot = heightAt(x + outX, z + outZ);
        if (foot >= top) continue;
        addFace(outX, outZ, [
          cornerAt(side, top),
          cornerAt(side, foot),
          cornerAt(side + 1, foot),
          cornerAt(side + 1, top),
        ]);
      }
    }
  }
  return new BufferGeometry()
    .setIndex(indices)
    .setAttribute('position', new Float32BufferAttribute(corners, 3))
    .setAttribute('normal', new Float32BufferAttribute(normals, 3));
}
