import { Color, Quaternion, Vector3 } from 'three';
import { CALM_OPACITY, type Effect, MAX_PARTICLES, type Range, RESERVED_PARTICLES } from '../../content/particles.ts';
import { DEGREE, TURN } from '../../core/angle.ts';
import { random, randomBetween, randomStream } from '../../core/random.ts';
import { distance, FORWARD } from '../../core/vec3.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import type { Lights } from '../scenery/light/lights.ts';
import { lightLamp } from './lamps.ts';
import {
  AGE_S,
  FIRST_COLOUR,
  LAST_COLOUR,
  LIFE_S,
  move,
  OPACITY,
  PARTICLE_NUMBERS,
  SCALE,
  SEED,
  SPAN,
  TUMBLE,
  VELOCITY,
} from './particle.ts';
import { kindOf, type ParticleKind } from './particleKind.ts';
import { type FullSource, fillInSource, type Source } from './source.ts';

const DUST = new Color(0xcdbb9c);
const DUST_SHARE = 0.6;
const ROOMY_SHARE = 0.6;
const MAX_STEP_S = 1 / 30;
/** No particle outlives this, so a longer step needs no more work. */
const LONGEST_LIFE_S = 8;
/** What is strewn along a line winds round it by this angle each. */
const WINDING = 0.75;
const JAG_EVERY_M = 2.2;
const STEADY_TUMBLE_RATE = 9;
const CONE_AXIS = new Vector3().copy(FORWARD);

const aim = new Quaternion();
const path = new Vector3();
const place = new Vector3();
const vector = new Vector3();
const borrowed = new Color();
const dyed = new Color();

/** Every particle of the battle. When it is full, new ones are left out. */
export class ParticlePool {
  /** One for each particle that is alive. */
  readonly kinds: ParticleKind[] = [];
  /** In the same order: see particle.ts. */
  readonly numbers = new Float32Array(PARTICLE_NUMBERS * MAX_PARTICLES);
  density = 1;
  lampStrength = 1;
  /** For reduced flashing. */
  isCalm = false;
  private lastStepS = 0;
  private readonly chance = randomStream(0, 'particles');

  constructor(
    private readonly world: VoxelWorld,
    private readonly lights: Lights,
  ) {}

  /** For dust, of which there can be any amount. It leaves room for shots and blasts. */
  emitIfRoom(effect: Effect, source: Source): void {
    if (this.kinds.length < ROOMY_SHARE * MAX_PARTICLES) this.emit(effect, source);
  }

  emit(effect: Effect | undefined, given: Source): void {
    if (!effect) return;
    const source = fillInSource(given);
    for (const emitter of effect) {
      const kind = kindOf(emitter);
      // Nothing was struck, so there is nothing to throw.
      if (kind.borrows === 'struck' && source.colours?.length === 0) continue;
      const wanted = this.countOf(kind, source);
      if (wanted > 0) this.emitKind(kind, source, wanted);
    }
  }

  /** Steady particles end here, and their sources emit them afresh. */
  advance(dtS: number): void {
    this.lastStepS = dtS;
    const spanS = Math.min(dtS, LONGEST_LIFE_S);
    const steps = Math.max(1, Math.ceil(spanS / MAX_STEP_S));
    for (let step = 0; step < steps; step++) this.step(spanS / steps);
  }

  private step(dtS: number): void {
    const { kinds, numbers, world } = this;
    for (let index = kinds.length - 1; index >= 0; index--) {
      const at = PARTICLE_NUMBERS * index;
      numbers[at + AGE_S] += dtS;
      if (numbers[at + AGE_S] >= numbers[at + LIFE_S] || kinds[index].isSteady) {
        const last = PARTICLE_NUMBERS * (kinds.length - 1);
        for (let field = 0; field < PARTICLE_NUMBERS; field++) numbers[at + field] = numbers[last + field];
        kinds[index] = kinds[kinds.length - 1];
        kinds.pop();
      } else if (numbers[at + AGE_S] > 0) {
        move(kinds[index], numbers, at, world, dtS);
      }
    }
  }

  private between(range: Range): number {
    return randomBetween(this.chance, range[0], range[1]);
  }

  private countOf(kind: ParticleKind, { position, to, amount, strength, scale, ageS }: FullSource): number {
    const { everyS } = kind;
    if (kind.shape === 'ray') return kind.jagM ? Math.ceil(distance(position, to) / JAG_EVERY_M) : 1;
    if (kind.isSteady) return kind.count;
    let wanted = kind.count;
    if (!everyS) wanted *= amount * strength;
    else if (Math.floor(ageS / everyS) === Math.floor((ageS - this.lastStepS) / everyS)) return 0;
    if (kind.course === 'strewn') wanted *= distance(position, to);
    if (kind.spread) wanted *= Math.sqrt(scale) * (kind.isVital ? 1 : this.density);
    return Math.floor(wanted + random(this.chance));
  }

  private emitKind(kind: ParticleKind, source: FullSource, wanted: number): void {
    const waver = this.isCalm ? 1 : 1 - kind.flicker * random(this.chance);
    const brightness = kind.isSteady ? source.strength : 1;
    if (kind.hasLamp) lightLamp(this.lights, kind, source, this.lampStrength * waver * brightness);
    if (kind.firstRadiusM === 0) return;
    const mayUseReserve = kind.isVital || kind.isSteady || kind.shape === 'ray';
    const count = Math.min(wanted, MAX_PARTICLES - (mayUseReserve ? 0 : RESERVED_PARTICLES) - this.kinds.length);
    const firstTurn = TURN * random(this.chance);
    aim.setFromUnitVectors(CONE_AXIS, path.copy(source.direction));
    for (let index = 0; index < count; index++) {
      const at = PARTICLE_NUMBERS * (this.kinds.push(kind) - 1);
      // Evenly round the axis, so that a few particles still make a whole ring.
      const share = (index + random(this.chance)) / count;
      this.begin(at, kind, source, waver, brightness);
      this.dye(at, kind, source);
      if (kind.shape === 'ray') this.string(at, kind, source, index, count);
      else
        this.launch(at, kind, source, firstTurn + (kind.course === 'strewn' ? index * WINDING : TURN * share), share);
    }
  }

  private begin(at: number, kind: ParticleKind, { scale, ageS }: FullSource, waver: number, brightness: number): void {
    const { numbers } = this;
    const { isSteady, spread } = kind;
    numbers[at + AGE_S] = isSteady ? ageS : -this.between(kind.delayS);
    numbers[at + LIFE_S] = isSteady ? Infinity : this.between(kind.lifeS);
    numbers[at + SEED] = isSteady ? 0 : random(this.chance);
    numbers[at + TUMBLE] = isSteady ? ageS * STEADY_TUMBLE_RATE : numbers[at + SEED] * TURN;
    const size = kind.shape === 'puff' ? scale : Math.sqrt(scale);
    numbers[at + SCALE] = spread ? size * this.between(spread) : scale * waver;
    numbers[at + OPACITY] = kind.opacity * brightness * (this.isCalm && !isSteady && !spread ? CALM_OPACITY : 1);
  }

  private launch(at: number, kind: ParticleKind, source: FullSource, turn: number, share: number): void {
    const { numbers } = this;
    const { position, to, direction, velocity, carriedAt, scale } = source;
    const cone = this.between(kind.coneDegrees) * DEGREE;
    path.set(Math.sin(cone) * Math.cos(turn), Math.sin(cone) * Math.sin(turn), Math.cos(cone)).applyQuaternion(aim);
    const isReaching = kind.course === 'reaching';
    const speedMps = isReaching
      ? distance(position, to) / numbers[at + LIFE_S]
      : this.between(kind.speedMps) * Math.sqrt(scale);
    vector.copy(direction).toArray(numbers, at + SPAN);
    vector
      .copy(kind.isSteady ? carriedAt : velocity)
      .addScaledVector(path, speedMps)
      .toArray(numbers, at + VELOCITY);
    place.copy(position);
    if (kind.course === 'strewn') place.lerp(to, share);
    // A trail or a jet is spread over the way that it went since the last picture, or it would come in beads.
    if (!kind.isSteady && !kind.everyS) place.addScaledVector(carriedAt, -share * this.lastStepS);
    const headStartM = isReaching ? share * speedMps * Math.min(this.lastStepS, MAX_STEP_S) : 0;
    place.addScaledVector(path, this.between(kind.startM) * scale + headStartM).toArray(numbers, at);
  }

  /** One leg of a ray. It starts where the particle before it ends. */
  private string(at: number, kind: ParticleKind, { position, to }: FullSource, index: number, count: number): void {
    const { numbers } = this;
    const last = at - PARTICLE_NUMBERS;
    if (index === 0) place.copy(position);
    else place.fromArray(numbers, last).add(vector.fromArray(numbers, last + SPAN));
    place.toArray(numbers, at);
    const jagM = index === count - 1 ? 0 : kind.jagM;
    const stray = path.set(random(this.chance), random(this.chance), random(this.chance)).subScalar(0.5);
    vector.copy(position).lerp(to, (index + 1) / count);
    vector
      .addScaledVector(stray, 2 * jagM)
      .sub(place)
      .toArray(numbers, at + SPAN);
    numbers.fill(0, at + VELOCITY, at + VELOCITY + 3);
  }

  private dye(at: number, { colours, borrows, shape, isSteady }: ParticleKind, source: FullSource): void {
    if (borrows) {
      const struck = source.colours ?? [];
      // The last colour is the bulk's, and a cloud is always of that: turf makes no green smoke.
      const choice = shape === 'puff' ? struck.length - 1 : Math.floor(random(this.chance) * struck.length);
      borrowed.set(struck[choice] ?? DUST);
      if (borrows === 'dust') borrowed.lerp(DUST, DUST_SHARE);
    }
    const brightness = isSteady ? 1 : randomBetween(this.chance, 0.85, 1.1);
    dyed
      .copy(colours?.[0] ?? borrowed)
      .multiplyScalar(brightness)
      .toArray(this.numbers, at + FIRST_COLOUR);
    dyed
      .copy(colours?.[1] ?? borrowed)
      .multiplyScalar(brightness)
      .toArray(this.numbers, at + LAST_COLOUR);
  }
}
