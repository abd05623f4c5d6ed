import { BoxGeometry, Color, Group, type PerspectiveCamera, PlaneGeometry } from 'three';
import { WEAPON_LOOKS } from '../../content/effects.ts';
import { MAX_PARTICLES } from '../../content/particles.ts';
import { TURN } from '../../core/angle.ts';
import { lerp, smoothstep } from '../../core/scalar.ts';
import { distance } from '../../core/vec3.ts';
import { InstanceBatch } from '../instanceBatch.ts';
import { viewTestFor } from '../viewFrustum.ts';
import type { Tracer } from './battleEffects.ts';
import { BLOCK_VECTORS, blockMaterial, SPRITE_VECTORS, spriteMaterial } from './particleMaterials.ts';
import type { Particle, ParticlePool } from './particlePool.ts';
import { puffTexture } from './puffTexture.ts';

const MAX_TRACERS = 256;
const SPARK_TAIL_S = 0.035;
/** A puff fades out as its radius grows between these shares of its distance: it can't blind, or cost whole screens. */
const CROWDING = [0.22, 0.45] as const;
/** A particle smaller than this share of its distance is about a pixel. */
const SMALLEST_SEEN = 0.0007;
/** A puff that lives less than this bursts open, and the rest swell steadily. */
const SLOW_PUFF_S = 2;
const BLOCK_SHRINK_S = 0.35;
/** A block shrinks away as it comes from the first distance to the second. */
const BLOCK_NEAR_M = [3, 1] as const;

function heatOf({ emitter, ageS, lifeS }: Particle): number {
  return emitter.burns ? Math.max(0, 1 - ageS / (lifeS * emitter.burns)) : 0;
}

function radiusOf({ emitter, ageS, lifeS, scale }: Particle): number {
  const left = 1 - ageS / lifeS;
  return (
    scale *
    lerp(
      emitter.radiusM[1],
      emitter.radiusM[0],
      emitter.shape === 'puff' ? left ** (lifeS < SLOW_PUFF_S ? 3 : 1.4) : left,
    )
  );
}

/** Draws all particles and shells in two draws: solid blocks, then sprites from back to front. */
export class ParticleMeshes {
  readonly object = new Group();
  private readonly puff = puffTexture();
  private readonly sprites = new InstanceBatch(
    new PlaneGeometry(2, 2),
    spriteMaterial(this.puff),
    SPRITE_VECTORS,
    MAX_PARTICLES + MAX_TRACERS,
  );
  private readonly blocks = new InstanceBatch(new BoxGeometry(2, 2, 2), blockMaterial(), BLOCK_VECTORS, MAX_PARTICLES);
  private readonly colour = new Color();

  constructor() {
    this.sprites.mesh.renderOrder = 10;
    this.blocks.mesh.receiveShadow = true;
    this.object.add(this.sprites.mesh, this.blocks.mesh);
  }

  update(pool: ParticlePool, tracers: Iterable<Tracer>, camera: PerspectiveCamera): void {
    const isInView = viewTestFor(camera);
    const puffs: { particle: Particle; rangeM: number }[] = [];
    const lights: Particle[] = [];
    for (let index = 0; index < pool.count; index++) {
      const particle = pool.particles[index];
      const rangeM = distance(particle.position, camera.position);
      const radiusM = radiusOf(particle);
      if (particle.ageS < 0 || radiusM < SMALLEST_SEEN * rangeM || !isInView(particle.position, radiusM)) continue;
      if (particle.emitter.shape === 'block') this.putBlock(particle, rangeM);
      else if (particle.emitter.shape === 'puff') puffs.push({ particle, rangeM });
      else lights.push(particle);
    }
    for (const { particle, rangeM } of puffs.sort((a, b) => b.rangeM - a.rangeM)) this.putPuff(particle, rangeM);
    for (const particle of lights) this.putLight(particle);
    for (const tracer of tracers) this.putTracer(tracer);
    this.sprites.flush();
    this.blocks.flush();
  }

  dispose(): void {
    this.sprites.dispose();
    this.blocks.dispose();
    this.puff.dispose();
  }

  private colourOf(particle: Particle): Color {
    return this.colour.lerpColors(particle.firstColour, particle.lastColour, particle.ageS / particle.lifeS);
  }

  private putBlock(particle: Particle, rangeM: number): void {
    const { position, seed, tumble } = particle;
    const { r, g, b } = this.colourOf(particle);
    const size =
      Math.min(1, (particle.lifeS - particle.ageS) / BLOCK_SHRINK_S) * (1 - smoothstep(...BLOCK_NEAR_M, rangeM));
    const sine = Math.sin(tumble / 2);
    this.blocks
      .put(position.x, position.y, position.z, radiusOf(particle) * size)
      .put(0.8 * sine * Math.cos(seed * 50), 0.6 * sine, 0.8 * sine * Math.sin(seed * 50), Math.cos(tumble / 2))
      .put(r, g, b, heatOf(particle));
  }

  private putPuff(particle: Particle, rangeM: number): void {
    const { position, emitter, seed } = particle;
    const age = particle.ageS / particle.lifeS;
    const radiusM = radiusOf(particle);
    const heat = heatOf(particle);
    const opacity =
      lerp(emitter.opacity ?? 1, 1, heat) * smoothstep(1, 0.45, age) * (1 - smoothstep(...CROWDING, radiusM / rangeM));
    if (opacity < 0.02) return;
    const { r, g, b } = this.colourOf(particle);
    this.sprites
      .put(position.x, position.y, position.z, radiusM)
      .put(0, 0, 0, seed * 20 * TURN + (seed - 0.5) * 2 * age)
      .put(r, g, b, opacity)
      .put(0, heat, age * age, 0);
  }

  private putLight(particle: Particle): void {
    const { position, velocity, emitter } = particle;
    const tailS = emitter.shape === 'spark' ? -Math.min(SPARK_TAIL_S, particle.ageS) : 0;
    const { r, g, b } = this.colourOf(particle);
    this.sprites
      .put(position.x, position.y, position.z, radiusOf(particle))
      .put(velocity.x * tailS, velocity.y * tailS, velocity.z * tailS, 0)
      .put(r, g, b, (emitter.opacity ?? 1) * smoothstep(1, 0.25, particle.ageS / particle.lifeS))
      .put(1, 0, 0, 0);
  }

  private putTracer({ shell: { weapon, position, velocity }, ageS }: Tracer): void {
    const { tracer } = WEAPON_LOOKS[weapon];
    const tailS = -Math.min(tracer.tailS, ageS);
    const { r, g, b } = this.colour.set(tracer.colour);
    this.sprites
      .put(position.x, position.y, position.z, tracer.radiusM)
      .put(velocity.x * tailS, velocity.y * tailS, velocity.z * tailS, 0)
      .put(r, g, b, 1)
      .put(1, 0, 0, 0);
  }
}
