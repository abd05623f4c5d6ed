import { Color, Quaternion, Vector3 } from 'three';
import {
  CALM_OPACITY,
  type Effect,
  type Emitter,
  MAX_PARTICLES,
  type Range,
  RESERVED_PARTICLES,
  type Shape,
} from '../../content/particles.ts';
import { DEGREE, TURN } from '../../core/angle.ts';
import { random, randomBetween, randomStream } from '../../core/random.ts';
import { distance, FORWARD, UP, ZERO } from '../../core/vec3.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import type { Lights } from '../scenery/light/lights.ts';
import { lightLamp } from './lamps.ts';
import { Particle } from './particle.ts';
import type { Source } from './source.ts';

const NONE: Range = [0, 0];
const DUST = new Color(0xcdbb9c);
const DUST_SHARE = 0.6;
const ROOMY_SHARE = 0.6;
const MAX_STEP_S = 1 / 30;
/** No particle outlives this, so a longer step needs no more work. */
const LONGEST_LIFE_S = 8;
/** These come in crowds, whose size varies with the settings. Each of the others is one thing, of one size. */
const SPREADS: Partial<Record<Shape, Range>> = {
  puff: [0.75, 1.2],
  spark: [0.6, 1.3],
  block: [0.6, 1.3],
  bubble: [0.4, 1.3],
};
/** What is strewn along a line winds round it by this angle each. */
const WINDING = 0.75;
const JAG_EVERY_M = 2.2;
const STEADY_TUMBLE_RATE = 9;
const CONE_AXIS = new Vector3().copy(FORWARD);

/** Every particle of the battle. When it is full, new ones are left out. */
export class ParticlePool {
  /** The first `count` are alive. */
  readonly particles = Array.from({ length: MAX_PARTICLES }, () => new Particle());
  count = 0;
  density = 1;
  lampStrength = 1;
  /** For reduced flashing. */
  isCalm = false;
  private lastStepS = 0;
  private readonly chance = randomStream(0, 'particles');
  private readonly aim = new Quaternion();
  private readonly path = new Vector3();

  constructor(
    private readonly world: VoxelWorld,
    private readonly lights: Lights,
  ) {}

  /** For dust, of which there can be any amount. It leaves room for shots and blasts. */
  emitIfRoom(effect: Effect, source: Source): void {
    if (this.count < ROOMY_SHARE * MAX_PARTICLES) this.emit(effect, source);
  }

  emit(effect: Effect | undefined, source: Source): void {
    if (!effect) return;
    this.aim.setFromUnitVectors(CONE_AXIS, this.path.copy(source.direction ?? UP));
    for (const emitter of effect) {
      // Nothing was struck, so there is nothing to throw.
      if (emitter.colour === 'struck' && source.colours?.length === 0) continue;
      const wanted = this.countOf(emitter, source);
      if (wanted === 0) continue;
      const waver = this.isCalm ? 1 : 1 - (emitter.flicker ?? 0) * random(this.chance);
      const brightness = emitter.lifeS ? 1 : (source.strength ?? 1);
      lightLamp(this.lights, emitter, source, this.lampStrength * waver * brightness);
      if (emitter.radiusM[0] === 0) continue;
      const mayUseReserve = emitter.isVital || !emitter.lifeS || emitter.shape === 'ray';
      const count = Math.min(wanted, MAX_PARTICLES - (mayUseReserve ? 0 : RESERVED_PARTICLES) - this.count);
      const firstTurn = random(this.chance);
      for (let index = 0; index < count; index++) {
        const particle = this.particles[this.count++];
        // Evenly round the axis, so that a few particles still make a whole ring.
        const share = (index + random(this.chance)) / count;
        this.begin(particle, emitter, source, waver, brightness);
        this.dye(particle, source.colours);
        if (emitter.shape === 'ray') this.string(particle, source, index, count);
        else
          this.launch(
            particle,
            source,
            TURN * firstTurn + (emitter.course === 'strewn' ? index * WINDING : TURN * share),
            share,
          );
      }
    }
  }

  /** Steady particles end here, and their sources emit them afresh. */
  advance(dtS: number): void {
    this.lastStepS = dtS;
    const spanS = Math.min(dtS, LONGEST_LIFE_S);
    const steps = Math.max(1, Math.ceil(spanS / MAX_STEP_S));
    for (let step = 0; step < steps; step++) {
      for (let index = this.count - 1; index >= 0; index--) {
        const particle = this.particles[index];
        particle.ageS += spanS / steps;
        if (particle.ageS >= particle.lifeS || particle.isSteady) {
          this.particles[index] = this.particles[--this.count];
          this.particles[this.count] = particle;
        } else if (particle.ageS > 0) {
          particle.move(this.world, spanS / steps);
        }
      }
    }
  }

  private between([min, max]: Range = NONE): number {
    return randomBetween(this.chance, min, max);
  }

  private countOf(
    emitter: Emitter,
    { position, to = position, amount = 1, strength = 1, scale = 1, ageS = 0 }: Source,
  ): number {
    const { everyS, shape } = emitter;
    if (shape === 'ray') return emitter.jagM ? Math.ceil(distance(position, to) / JAG_EVERY_M) : 1;
    if (!emitter.lifeS) return emitter.count;
    let wanted = emitter.count;
    if (!everyS) wanted *= amount * strength;
    else if (Math.floor(ageS / everyS) === Math.floor((ageS - this.lastStepS) / everyS)) return 0;
    if (emitter.course === 'strewn') wanted *= distance(position, to);
    if (SPREADS[shape]) wanted *= Math.sqrt(scale) * (emitter.isVital ? 1 : this.density);
    return Math.floor(wanted + random(this.chance));
  }

  private begin(
    particle: Particle,
    emitter: Emitter,
    { scale = 1, ageS = 0 }: Source,
    waver: number,
    brightness: number,
  ): void {
    const { lifeS, shape } = emitter;
    const spread = lifeS && SPREADS[shape];
    particle.comeFrom(emitter);
    particle.ageS = lifeS ? -this.between(emitter.delayS) : ageS;
    particle.lifeS = lifeS ? this.between(lifeS) : Infinity;
    particle.seed = lifeS ? random(this.chance) : 0;
    particle.tumble = lifeS ? particle.seed * TURN : ageS * STEADY_TUMBLE_RATE;
    particle.scale = spread ? (shape === 'puff' ? scale : Math.sqrt(scale)) * this.between(spread) : scale * waver;
    particle.opacity = (emitter.opacity ?? 1) * brightness * (this.isCalm && lifeS && !spread ? CALM_OPACITY : 1);
  }

  private launch(particle: Particle, source: Source, turn: number, share: number): void {
    const { position, to = position, direction = UP, velocity = ZERO, carriedAt = ZERO, scale = 1 } = source;
    const { emitter } = particle;
    const cone = this.between(emitter.coneDegrees) * DEGREE;
    const path = this.path
      .set(Math.sin(cone) * Math.cos(turn), Math.sin(cone) * Math.sin(turn), Math.cos(cone))
      .applyQuaternion(this.aim);
    const isReaching = emitter.course === 'reaching';
    const speedMps = isReaching
      ? distance(position, to) / particle.lifeS
      : this.between(emitter.speedMps) * Math.sqrt(scale);
    particle.span.copy(direction);
    particle.velocity.copy(emitter.lifeS ? velocity : carriedAt).addScaledVector(path, speedMps);
    particle.position.copy(position);
    if (emitter.course === 'strewn') particle.position.lerp(to, share);
    // A trail or a jet is spread over the way that it went since the last picture, or it would come in beads.
    if (emitter.lifeS && !emitter.everyS) particle.position.addScaledVector(carriedAt, -share * this.lastStepS);
    const headStartM = isReaching ? share * speedMps * Math.min(this.lastStepS, MAX_STEP_S) : 0;
    particle.position.addScaledVector(path, this.between(emitter.startM) * scale + headStartM);
  }

  /** One leg of a ray. It starts where the particle before it ends. */
  private string(particle: Particle, { position, to = position }: Source, index: number, count: number): void {
    const last = this.particles[this.count - 2];
    if (index === 0) particle.position.copy(position);
    else particle.position.copy(last.position).add(last.span);
    const jagM = index === count - 1 ? 0 : (particle.emitter.jagM ?? 0);
    const stray = this.path.set(random(this.chance), random(this.chance), random(this.chance)).subScalar(0.5);
    particle.span
      .copy(position)
      .lerp(to, (index + 1) / count)
      .addScaledVector(stray, 2 * jagM)
      .sub(particle.position);
    particle.velocity.copy(ZERO);
  }

  private dye(
    { emitter: { colour, shape, lifeS }, firstColour, lastColour }: Particle,
    struck: readonly number[] = [],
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
    if (!lifeS) return;
    const brightness = randomBetween(this.chance, 0.85, 1.1);
    firstColour.multiplyScalar(brightness);
    lastColour.multiplyScalar(brightness);
  }
}
