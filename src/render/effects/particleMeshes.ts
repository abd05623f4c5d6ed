import {
  BoxGeometry,
  Color,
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
import { lerp, smoothstep } from '../../core/scalar.ts';
import { FORWARD } from '../../core/vec3.ts';
import { InstanceBatch } from '../instanceBatch.ts';
import type { SharedShading } from '../scenery/sharedShading.ts';
import { viewTestFor } from '../viewFrustum.ts';
import { BLOCK_VECTORS, blockMaterial } from './blockMaterial.ts';
import type { Particle } from './particle.ts';
import type { ParticlePool } from './particlePool.ts';
import { puffTexture } from './puffTexture.ts';
import { SPRITE_KINDS, SPRITE_VECTORS, spriteMaterial } from './spriteMaterial.ts';
import { RING_INNER, WAVE_VECTORS, waveMaterial } from './waveMaterial.ts';

const SPARK_TAIL_S = 0.035;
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

const farthestFirst = (a: Particle, b: Particle): number => b.rangeM - a.rangeM;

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
  private readonly sorted: Particle[] = [];
  private readonly colour = new Color();
  private readonly turn = new Quaternion();
  private readonly scratch = new Vector3();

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
    const { sorted } = this;
    const isInView = viewTestFor(camera);
    sorted.length = 0;
    // Steady things go first, so that a full batch never drops a shell or a shield.
    for (const isSteady of [true, false]) {
      for (let index = 0; index < pool.count; index++) {
        const particle = pool.particles[index];
        if (particle.isSteady !== isSteady || particle.ageS < 0) continue;
        particle.rangeM = particle.position.distanceTo(camera.position);
        const { shape, radiusM } = particle;
        const isLong = shape === 'ray' || (isSteady && shape === 'spark');
        if (!isLong && (radiusM < SMALLEST_SEEN * particle.rangeM || !isInView(particle.position, radiusM))) continue;
        if (shape === 'block' || shape === 'body') this.putBlock(particle);
        else if (shape === 'ring' || shape === 'orb') this.putWave(particle);
        else sorted.push(particle);
        // A flash shows through the smoke that it makes.
        if (shape === 'glow' || shape === 'spark') particle.rangeM -= 2 + radiusM;
      }
    }
    for (const particle of sorted.sort(farthestFirst)) {
      if (particle.shape === 'puff') this.putPuff(particle);
      else this.putLight(particle);
    }
    for (const batch of this.batches) batch.flush();
  }

  dispose(): void {
    for (const part of [...this.batches, this.puff]) part.dispose();
  }

  private colourOf(particle: Particle): Color {
    return this.colour.lerpColors(particle.firstColour, particle.lastColour, particle.age);
  }

  private putBlock(particle: Particle): void {
    const { position, seed, tumble, shape } = particle;
    const { r, g, b } = this.colourOf(particle);
    const size =
      Math.min(1, (particle.lifeS - particle.ageS) / BLOCK_SHRINK_S) *
      (1 - smoothstep(BLOCK_NEAR_M.whole, BLOCK_NEAR_M.gone, particle.rangeM));
    const { x, y, z, w } =
      shape === 'body'
        ? this.turn.setFromUnitVectors(BODY_AXIS, particle.span)
        : this.turn.setFromAxisAngle(
            this.scratch.set(0.8 * Math.cos(seed * 50), 0.6, 0.8 * Math.sin(seed * 50)),
            tumble,
          );
    this.blocks
      .put(position.x, position.y, position.z, particle.radiusM * size)
      .put(x, y, z, w)
      .put(r, g, b, particle.heat)
      .put(particle.stretch, 0, 0, 0);
  }

  private putWave(particle: Particle): void {
    const { position, span, radiusM, emitter } = particle;
    const { r, g, b } = this.colourOf(particle);
    const batch = emitter.shape === 'ring' ? this.rings : this.orbs;
    batch.put(position.x, position.y, position.z, radiusM);
    if (emitter.shape === 'orb') batch.put(Number(!emitter.lifeS), 0, 0, 0);
    else batch.put(span.x, span.y, span.z, Math.min(RING_WIDTH.mostM, RING_WIDTH.share * radiusM));
    batch.put(r, g, b, particle.opacity * smoothstep(1, 0.15, particle.age));
  }

  private putPuff(particle: Particle): void {
    const { position, seed, age, heat, radiusM } = particle;
    const { roomy, crowded } = particle.isVital ? CROWDING.vital : CROWDING.usual;
    const gathered =
      particle.lifeS > GATHERING.ifLivesS && !particle.burns ? Math.min(1, particle.ageS / GATHERING.s) : 1;
    const opacity =
      lerp(particle.opacity, 1, heat) *
      gathered *
      smoothstep(1, 0.45, age) *
      (1 - smoothstep(roomy, crowded, radiusM / particle.rangeM));
    if (opacity < 0.02) return;
    const { r, g, b } = this.colourOf(particle);
    this.sprites
      .put(position.x, position.y, position.z, radiusM)
      .put(0, 0, 0, seed * 20 * TURN + (seed - 0.5) * 2 * age)
      .put(r, g, b, opacity)
      .put(SPRITE_KINDS.puff, heat, age * age, 0);
  }

  private putLight(particle: Particle): void {
    const { position, velocity, emitter } = particle;
    const tailS = emitter.shape === 'spark' ? Math.min(emitter.tailS ?? SPARK_TAIL_S, particle.ageS) : 0;
    const tail = emitter.shape === 'ray' ? particle.span : this.scratch.copy(velocity).multiplyScalar(-tailS);
    const { r, g, b } = this.colourOf(particle);
    this.sprites
      .put(position.x, position.y, position.z, particle.radiusM)
      .put(tail.x, tail.y, tail.z, 0)
      .put(r, g, b, particle.opacity * smoothstep(1, 0.25, particle.age))
      .put(SPRITE_KINDS[emitter.shape as keyof typeof SPRITE_KINDS], 0, 0, 0);
  }
}
