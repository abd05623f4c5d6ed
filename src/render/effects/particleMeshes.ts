import {
  BoxGeometry,
  Group,
  type PerspectiveCamera,
  PlaneGeometry,
  Quaternion,
  RingGeometry,
  SphereGeometry,
  Vector3,
} from 'three';
import { MAX_PARTICLES, MOST_DRAWN } from '../../content/particles.ts';
import { TURN } from '../../core/angle.ts';
import { clamp, lerp, smoothstep } from '../../core/scalar.ts';
import { FORWARD } from '../../core/vec3.ts';
import { InstanceBatch } from '../instanceBatch.ts';
import type { SharedShading } from '../scenery/sharedShading.ts';
import { ViewSides } from '../viewFrustum.ts';
import { BLOCK_VECTORS, blockMaterial } from './blockMaterial.ts';
import {
  AGE_S,
  ageOf,
  FIRST_COLOUR,
  heatOf,
  LAST_COLOUR,
  LIFE_S,
  OPACITY,
  PARTICLE_NUMBERS,
  RADIUS_M,
  RANGE_M,
  radiusOf,
  SEED,
  SPAN,
  TUMBLE,
  VELOCITY,
  X,
  Y,
  Z,
} from './particle.ts';
import type { ParticleKind } from './particleKind.ts';
import type { ParticlePool } from './particlePool.ts';
import { puffTexture } from './puffTexture.ts';
import { SPRITE_KINDS, SPRITE_VECTORS, spriteMaterial } from './spriteMaterial.ts';
import { RING_INNER, WAVE_VECTORS, waveMaterial } from './waveMaterial.ts';

/**
 * A puff fades out as its radius grows between these shares of its distance: it can't blind, or cost whole screens.
 * A smoke screen lies so deep that it has to clear sooner, for a player to see the tank inside it.
 */
const CROWDING = { usual: { roomy: 0.22, crowded: 0.45 }, vital: { roomy: 0.24, crowded: 0.33 } };
/** A particle smaller than this share of its distance is about a pixel. */
const SMALLEST_SEEN = 0.0007;
/** A slow puff gathers over this long, unless it starts as fire. */
const GATHERING = { s: 0.35, ifLivesS: 2 };
const BLOCK_SHRINK_S = 0.35;
/** A block shrinks away as it comes near the eye. */
const BLOCK_NEAR_M = { whole: 3, gone: 1 };
const RING_WIDTH = { share: 0.3, mostM: 3 };
const BODY_AXIS = new Vector3().copy(FORWARD);

/** Sprites are sorted as whole numbers: the range, in steps of about 4 mm, above the particle's index. */
const ORDER = { indexBits: Math.ceil(Math.log2(MAX_PARTICLES)), stepsPerM: 256, leastM: -64, mostM: 1900 };

const turn = new Quaternion();
const vector = new Vector3();

function putPlace(batch: InstanceBatch, numbers: Float32Array, at: number, size: number): void {
  batch.put(numbers[at + X], numbers[at + Y], numbers[at + Z], size * numbers[at + RADIUS_M]);
}

function putColour(batch: InstanceBatch, numbers: Float32Array, at: number, fourth: number): void {
  const age = ageOf(numbers, at);
  const first = at + FIRST_COLOUR;
  const last = at + LAST_COLOUR;
  batch.put(
    lerp(numbers[first], numbers[last], age),
    lerp(numbers[first + 1], numbers[last + 1], age),
    lerp(numbers[first + 2], numbers[last + 2], age),
    fourth,
  );
}

/** Draws all particles in four draws: solid blocks, rings, orbs, and sprites from back to front. */
export class ParticleMeshes {
  readonly object = new Group();
  private readonly puff = puffTexture();
  private readonly sprites: InstanceBatch;
  private readonly rings: InstanceBatch;
  private readonly orbs: InstanceBatch;
  private readonly blocks = new InstanceBatch(
    new BoxGeometry(2, 2, 2),
    blockMaterial(),
    BLOCK_VECTORS,
    MOST_DRAWN.blocks,
  );
  private readonly batches: readonly InstanceBatch[];
  private readonly sides = new ViewSides();
  private readonly order = new Int32Array(MAX_PARTICLES);

  constructor(shading: SharedShading) {
    const wave = waveMaterial(shading);
    this.sprites = new InstanceBatch(
      new PlaneGeometry(2, 2),
      spriteMaterial(shading, this.puff),
      SPRITE_VECTORS,
      MAX_PARTICLES,
    );
    this.rings = new InstanceBatch(new RingGeometry(RING_INNER, 1, 40), wave, WAVE_VECTORS, MOST_DRAWN.rings);
    this.orbs = new InstanceBatch(new SphereGeometry(1, 20, 11), wave, WAVE_VECTORS, MOST_DRAWN.orbs);
    this.batches = [this.blocks, this.rings, this.orbs, this.sprites];
    this.rings.mesh.renderOrder = 9;
    this.orbs.mesh.renderOrder = 9;
    this.sprites.mesh.renderOrder = 10;
    this.object.add(...this.batches.map(({ mesh }) => mesh));
  }

  update(pool: ParticlePool, camera: PerspectiveCamera): void {
    this.sides.of(camera);
    // Steady things go first, so that a full batch never drops a shell or a shield.
    const spriteCount = this.list(pool, camera.position, false, this.list(pool, camera.position, true, 0));
    this.putSprites(pool, this.order.subarray(0, spriteCount).sort());
    for (const batch of this.batches) batch.flush();
  }

  dispose(): void {
    for (const part of [...this.batches, this.puff]) part.dispose();
  }

  /** Of what is in view, puts the solids and waves, and adds the sprites to `order`. Returns how many it then has. */
  private list({ kinds, numbers }: ParticlePool, eye: Vector3, isSteady: boolean, listed: number): number {
    const { x: eyeX, y: eyeY, z: eyeZ } = eye;
    for (let index = 0; index < kinds.length; index++) {
      const kind = kinds[index];
      const at = PARTICLE_NUMBERS * index;
      if (kind.isSteady !== isSteady || numbers[at + AGE_S] < 0) continue;
      const { shape } = kind;
      const x = numbers[at + X];
      const y = numbers[at + Y];
      const z = numbers[at + Z];
      const radiusM = radiusOf(kind, numbers, at);
      const isLong = shape === 'ray' || (isSteady && shape === 'spark');
      if (!isLong && !this.sides.mayHold(x, y, z, radiusM)) continue;
      const rangeM = Math.sqrt((x - eyeX) * (x - eyeX) + (y - eyeY) * (y - eyeY) + (z - eyeZ) * (z - eyeZ));
      if (!isLong && radiusM < SMALLEST_SEEN * rangeM) continue;
      numbers[at + RADIUS_M] = radiusM;
      numbers[at + RANGE_M] = rangeM;
      if (shape === 'block' || shape === 'body') this.putBlock(kind, numbers, at);
      else if (shape === 'ring' || shape === 'orb') this.putWave(kind, numbers, at);
      else {
        // A flash shows through the smoke that it makes.
        const depthM = shape === 'glow' || shape === 'spark' ? rangeM - 2 - radiusM : rangeM;
        this.order[listed++] =
          ((clamp(depthM, ORDER.leastM, ORDER.mostM) * ORDER.stepsPerM) << ORDER.indexBits) | index;
      }
    }
    return listed;
  }

  private putSprites({ kinds, numbers }: ParticlePool, nearestFirst: Int32Array): void {
    for (let place = nearestFirst.length - 1; place >= 0; place--) {
      const index = nearestFirst[place] & ((1 << ORDER.indexBits) - 1);
      if (kinds[index].shape === 'puff') this.putPuff(kinds[index], numbers, PARTICLE_NUMBERS * index);
      else this.putLight(kinds[index], numbers, PARTICLE_NUMBERS * index);
    }
  }

  private putBlock(kind: ParticleKind, numbers: Float32Array, at: number): void {
    const { blocks } = this;
    const size =
      Math.min(1, (numbers[at + LIFE_S] - numbers[at + AGE_S]) / BLOCK_SHRINK_S) *
      (1 - smoothstep(BLOCK_NEAR_M.whole, BLOCK_NEAR_M.gone, numbers[at + RANGE_M]));
    const lean = 50 * numbers[at + SEED];
    if (kind.shape === 'body') turn.setFromUnitVectors(BODY_AXIS, vector.fromArray(numbers, at + SPAN));
    else turn.setFromAxisAngle(vector.set(0.8 * Math.cos(lean), 0.6, 0.8 * Math.sin(lean)), numbers[at + TUMBLE]);
    putPlace(blocks, numbers, at, size);
    blocks.put(turn.x, turn.y, turn.z, turn.w);
    putColour(blocks, numbers, at, heatOf(kind, ageOf(numbers, at)));
    blocks.put(kind.stretch, 0, 0, 0);
  }

  private putWave({ shape, isSteady }: ParticleKind, numbers: Float32Array, at: number): void {
    const batch = shape === 'ring' ? this.rings : this.orbs;
    const { x, y, z } = vector.fromArray(numbers, at + SPAN);
    putPlace(batch, numbers, at, 1);
    if (shape === 'orb') batch.put(Number(isSteady), 0, 0, 0);
    else batch.put(x, y, z, Math.min(RING_WIDTH.mostM, RING_WIDTH.share * numbers[at + RADIUS_M]));
    putColour(batch, numbers, at, numbers[at + OPACITY] * smoothstep(1, 0.15, ageOf(numbers, at)));
  }

  private putPuff(kind: ParticleKind, numbers: Float32Array, at: number): void {
    const { sprites } = this;
    const age = ageOf(numbers, at);
    const heat = heatOf(kind, age);
    const { roomy, crowded } = kind.isVital ? CROWDING.vital : CROWDING.usual;
    const gathers = numbers[at + LIFE_S] > GATHERING.ifLivesS && !kind.burns;
    const opacity =
      lerp(numbers[at + OPACITY], 1, heat) *
      (gathers ? Math.min(1, numbers[at + AGE_S] / GATHERING.s) : 1) *
      smoothstep(1, 0.45, age) *
      (1 - smoothstep(roomy, crowded, numbers[at + RADIUS_M] / numbers[at + RANGE_M]));
    if (opacity < 0.02) return;
    const seed = numbers[at + SEED];
    putPlace(sprites, numbers, at, 1);
    sprites.put(0, 0, 0, seed * 20 * TURN + (seed - 0.5) * 2 * age);
    putColour(sprites, numbers, at, opacity);
    sprites.put(SPRITE_KINDS.puff, heat, age * age, 0);
  }

  private putLight({ shape, tailS }: ParticleKind, numbers: Float32Array, at: number): void {
    const { sprites } = this;
    const tail = at + (shape === 'ray' ? SPAN : VELOCITY);
    const length = shape === 'spark' ? -Math.min(tailS, numbers[at + AGE_S]) : Number(shape === 'ray');
    putPlace(sprites, numbers, at, 1);
    sprites.put(length * numbers[tail + X], length * numbers[tail + Y], length * numbers[tail + Z], 0);
    putColour(sprites, numbers, at, numbers[at + OPACITY] * smoothstep(1, 0.25, ageOf(numbers, at)));
    sprites.put(SPRITE_KINDS[shape as keyof typeof SPRITE_KINDS], 0, 0, 0);
  }
}
