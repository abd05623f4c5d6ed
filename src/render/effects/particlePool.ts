import { Color } from 'three';
import { type Effect, type Emitter, MAX_PARTICLES, type Range, WIND_MPS } from '../../content/particles.ts';
import { GRAVITY_MPS2 } from '../../content/units.ts';
import { DEGREE, TURN } from '../../core/angle.ts';
import { facing, rotate } from '../../core/pose.ts';
import { random, randomBetween, randomStream } from '../../core/random.ts';
import { pitchOf, UP, type Vec3, vec3, yawOf, ZERO } from '../../core/vec3.ts';
import { castRay } from '../../voxel/ray.ts';
import { cellOf, type VoxelWorld } from '../../voxel/world.ts';

/** Where an effect happens, and what it takes from its cause. */
export interface Source {
  readonly position: Vec3;
  readonly direction?: Vec3;
  /** Added to each particle's own. */
  readonly velocity?: Vec3;
  /** sRGB colours for emitters of 'struck' and 'dust' colour to choose from. */
  readonly colours?: readonly number[];
  /** A factor on sizes; counts and speeds grow more slowly with it. */
  readonly scale?: number;
  /** A factor on counts: the seconds or metres of a stream. */
  readonly amount?: number;
}

export class Particle {
  emitter!: Emitter;
  readonly position = { x: 0, y: 0, z: 0 };
  readonly velocity = { x: 0, y: 0, z: 0 };
  readonly firstColour = new Color();
  readonly lastColour = new Color();
  /** Below 0 while it waits to start. */
  ageS = 0;
  lifeS = 0;
  scale = 1;
  /** From 0 to 1, to tell it from its fellows. */
  seed = 0;
  tumble = 0;
}

const NONE: Range = [0, 0];
const DUST = new Color(0xcdbb9c);
const DUST_SHARE = 0.7;
/** Clouds take no shadows, so one that starts under a roof is made darker instead. */
const ROOFED = { withinM: 7, brightness: 0.55 };
const BOUNCE = { rebound: 0.32, slide: 0.6 };
const ROOMY_SHARE = 0.7;
const TUMBLE_PER_M = 1.1;
const MAX_STEP_S = 1 / 30;
/** No particle outlives this, so a longer step needs no more work. */
const LONGEST_LIFE_S = 5;
const AXES = ['x', 'y', 'z'] as const;

/** Every particle of the battle. When it is full, new ones are left out. */
export class ParticlePool {
  /** The first `count` are alive. */
  readonly particles = Array.from({ length: MAX_PARTICLES }, () => new Particle());
  count = 0;
  private readonly chance = randomStream(0, 'particles');

  constructor(private readonly world: VoxelWorld) {}

  /** For the dust of collapses, of which there can be any amount. It leaves room for shots and blasts. */
  emitIfRoom(effect: Effect, source: Source): void {
    if (this.count < ROOMY_SHARE * MAX_PARTICLES) this.emit(effect, source);
  }

  emit(effect: Effect, source: Source): void {
    const growth = Math.sqrt(source.scale ?? 1);
    for (const emitter of effect) {
      const wanted = emitter.count * (source.amount ?? 1) * (emitter.shape === 'glow' ? 1 : growth);
      const count = Math.min(Math.floor(wanted + random(this.chance)), MAX_PARTICLES - this.count);
      if (count === 0) continue;
      const isShaded =
        emitter.shape === 'puff' &&
        !emitter.isBright &&
        castRay(this.world, source.position, UP, ROOFED.withinM)?.distanceM;
      const firstTurn = random(this.chance);
      for (let index = 0; index < count; index++) {
        const particle = this.particles[this.count++];
        // Evenly round the axis, so that a few particles still make a whole ring.
        this.launch(particle, emitter, source, TURN * (firstTurn + (index + random(this.chance)) / count));
        this.dye(particle, source.colours ?? [], isShaded ? ROOFED.brightness : 1);
      }
    }
  }

  advance(dtS: number): void {
    const spanS = Math.min(dtS, LONGEST_LIFE_S);
    const steps = Math.ceil(spanS / MAX_STEP_S);
    for (let step = 0; step < steps; step++) {
      for (let index = this.count - 1; index >= 0; index--) {
        const particle = this.particles[index];
        particle.ageS += spanS / steps;
        if (particle.ageS >= particle.lifeS) {
          this.particles[index] = this.particles[--this.count];
          this.particles[this.count] = particle;
        } else if (particle.ageS > 0) {
          this.move(particle, spanS / steps);
        }
      }
    }
  }

  private between([min, max]: Range = NONE): number {
    return randomBetween(this.chance, min, max);
  }

  private launch(particle: Particle, emitter: Emitter, source: Source, turn: number): void {
    const { position, direction = UP, velocity = ZERO, scale = 1 } = source;
    const cone = this.between(emitter.coneDegrees) * DEGREE;
    const local = vec3(Math.sin(cone) * Math.cos(turn), Math.sin(cone) * Math.sin(turn), Math.cos(cone));
    const path = rotate(facing(yawOf(direction), pitchOf(direction)), local);
    const speedMps = this.between(emitter.speedMps) * Math.sqrt(scale);
    const startM = this.between(emitter.startM) * scale;
    for (const axis of AXES) {
      particle.position[axis] = position[axis] + path[axis] * startM;
      particle.velocity[axis] = velocity[axis] + path[axis] * speedMps;
    }
    particle.emitter = emitter;
    particle.ageS = -this.between(emitter.delayS);
    particle.lifeS = this.between(emitter.lifeS);
    particle.seed = random(this.chance);
    particle.tumble = particle.seed * TURN;
    if (emitter.shape === 'glow') particle.scale = scale;
    else if (emitter.shape === 'puff') particle.scale = scale * this.between([0.75, 1.2]);
    else particle.scale = Math.sqrt(scale) * this.between([0.6, 1.3]);
  }

  private dye(
    { emitter: { colour, shape }, firstColour, lastColour }: Particle,
    struck: readonly number[],
    light: number,
  ): void {
    if (typeof colour === 'string') {
      // The last colour is the bulk's, and a cloud is always of that: turf makes no green smoke.
      const choice = shape === 'puff' ? struck.length - 1 : Math.floor(random(this.chance) * struck.length);
      firstColour.set(struck[choice] ?? DUST);
      if (colour === 'dust') firstColour.lerp(DUST, DUST_SHARE);
      lastColour.copy(firstColour);
    } else {
      firstColour.set(colour[0]);
      lastColour.set(colour[1]);
    }
    const brightness = light * this.between([0.85, 1.1]);
    firstColour.multiplyScalar(brightness);
    lastColour.multiplyScalar(brightness);
  }

  private move(particle: Particle, dtS: number): void {
    const { emitter, position, velocity } = particle;
    const lost = 1 - Math.exp(-(emitter.drag ?? 0) * dtS);
    velocity.x += (WIND_MPS.x - velocity.x) * lost;
    velocity.y -= velocity.y * lost + (emitter.weight ?? 0) * GRAVITY_MPS2 * dtS;
    velocity.z += (WIND_MPS.z - velocity.z) * lost;
    if (emitter.shape === 'block') {
      this.bounce(particle, dtS);
      return;
    }
    position.x += velocity.x * dtS;
    position.y += velocity.y * dtS;
    position.z += velocity.z * dtS;
  }

  /** Moves one axis at a time, and turns back along any that meets the ground. A block that starts buried flies free. */
  private bounce(particle: Particle, dtS: number): void {
    const { position, velocity } = particle;
    const radiusM = particle.emitter.radiusM[0] * particle.scale;
    const touches = (): boolean => {
      const { x, y, z } = cellOf(vec3(position.x, position.y - radiusM, position.z));
      return this.world.isSolid(x, y, z);
    };
    const isBuried = touches();
    for (const axis of AXES) {
      const before = position[axis];
      position[axis] += velocity[axis] * dtS;
      if (isBuried || !touches()) continue;
      position[axis] = before;
      velocity[axis] *= -BOUNCE.rebound;
      velocity.x *= BOUNCE.slide;
      velocity.z *= BOUNCE.slide;
    }
    particle.tumble += TUMBLE_PER_M * Math.hypot(velocity.x, velocity.z) * dtS;
  }
}
