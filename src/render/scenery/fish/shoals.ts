import { Vector3 } from 'three';
import { WATER } from '../../../content/palette.ts';
import { GRAVITY_MPS2, VOXEL_M } from '../../../content/units.ts';
import { FISH } from '../../../content/waterLife.ts';
import { type RandomStream, random, randomBetween, randomStream } from '../../../core/random.ts';
import { addScaled, direction, distance, flatDistance, type Vec3, vec3 } from '../../../core/vec3.ts';
import type { MatchEvent } from '../../../protocol/event.ts';
import type { VoxelWorld } from '../../../voxel/world.ts';
import { shoalHomes } from './shoalHomes.ts';

interface Fish {
  readonly position: Vector3;
  readonly velocity: Vector3;
  /** Its place in the shoal: x and z from the middle, y from the surface. */
  readonly berth: Vec3;
  readonly lengthM: number;
  /** The tail's angle through its beat. */
  beat: number;
  isLeaping: boolean;
  frightS: number;
  /** Level, and of length 1. */
  readonly escape: Vector3;
}

export interface Shoal {
  readonly home: Vec3;
  /** The point that the fish follow. */
  middle: Vec3;
  heading: number;
  readonly fish: Fish[];
}

const LONGEST_STEP_S = 0.1;
/** The turns that a swimmer tries, in order, when the way ahead is dry. */
const DETOURS = [0, 0.6, -0.6, 1.3, -1.3, 2.2, -2.2, Math.PI];
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const Y_AXIS = new Vector3(0, 1, 0);
const wish = new Vector3();
const probe = new Vector3();

/** The fish of a map. They keep together and in the water, bolt from a scare, and now and then leap. */
export class Shoals {
  readonly all: readonly Shoal[];
  /** Shoals that are too far from all these to be drawn stand still. With none, all swim. */
  watchers: readonly Vec3[] = [];
  private readonly chance: RandomStream = randomStream(0, 'fish');

  /** `onSplash` is told wherever a fish breaks the surface. */
  constructor(
    private readonly world: VoxelWorld,
    private readonly onSplash: (position: Vec3) => void,
  ) {
    this.all = shoalHomes(world, this.chance).map((home) => ({
      home,
      middle: home,
      heading: randomBetween(this.chance, -Math.PI, Math.PI),
      fish: Array.from({ length: FISH.perShoal }, (_, index) => this.hatch(home, index)),
    }));
  }

  play(event: MatchEvent): void {
    if (event.type === 'splash') this.scare(event.position, FISH.splashScareM);
    if (event.type === 'blast' || event.type === 'landed') this.scare(event.position, FISH.blastScareM);
  }

  scare(source: Vec3, reachM: number): void {
    for (const shoal of this.all) {
      if (flatDistance(shoal.middle, source) > reachM + FISH.dartMps * FISH.frightS + FISH.shoalRadiusM) continue;
      for (const fish of shoal.fish) {
        if (distance(fish.position, source) > reachM) continue;
        fish.frightS = FISH.frightS;
        // Its berth spreads the shoal like a fan, and decides for a fish right at the source.
        fish.escape.copy(fish.position).sub(source).addScaledVector(fish.berth, 0.5).setY(0).normalize();
        shoal.heading = Math.atan2(fish.escape.x, fish.escape.z);
      }
    }
  }

  advance(anyDtS: number, surfaceM: number): void {
    const dtS = Math.min(anyDtS, LONGEST_STEP_S);
    for (const shoal of this.all) {
      const isFar = (watcher: Vec3): boolean => distance(watcher, shoal.middle) > FISH.drawnWithinM;
      if (this.watchers.length > 0 && this.watchers.every(isFar)) continue;
      this.roam(shoal, surfaceM, dtS);
      for (let index = shoal.fish.length - 1; index >= 0; index--) {
        const fish = shoal.fish[index];
        if (fish.isLeaping) this.fly(fish, surfaceM, dtS);
        else this.swim(fish, shoal, surfaceM, dtS);
        // Buried under earth, or come down on something that was built during its leap.
        const isAirborne = fish.isLeaping && (fish.velocity.y > 0 || fish.position.y > surfaceM);
        if (!isAirborne && !this.isWet(fish.position)) shoal.fish.splice(index, 1);
      }
    }
  }

  private hatch(home: Vec3, index: number): Fish {
    const { chance } = this;
    // Like seeds in a sunflower, so that no two berths are close.
    const spread = FISH.shoalRadiusM * Math.sqrt((index + 0.5) / FISH.perShoal);
    const { x, z } = direction(index * GOLDEN_ANGLE);
    const berth = vec3(x * spread, -randomBetween(chance, ...FISH.depthM), z * spread);
    const place = vec3(home.x + berth.x, home.y, home.z + berth.z);
    return {
      position: new Vector3().copy(this.isWet(place) ? place : home),
      velocity: new Vector3(x, 0, z),
      berth,
      lengthM: randomBetween(chance, ...FISH.lengthM),
      beat: 2 * Math.PI * random(chance),
      isLeaping: false,
      frightS: 0,
      escape: new Vector3(),
    };
  }

  private roam(shoal: Shoal, surfaceM: number, dtS: number): void {
    const { home, fish } = shoal;
    if (fish.length === 0) return;
    // A scattered shoal gathers again round its first fish.
    const isScattered = flatDistance(fish[0].position, shoal.middle) > 2 * FISH.shoalRadiusM;
    const { x, z } = isScattered ? fish[0].position : shoal.middle;
    const middle = vec3(x, surfaceM - FISH.depthM[1], z);
    const homeward = Math.sin(Math.atan2(home.x - x, home.z - z) - shoal.heading);
    const pull = flatDistance(middle, home) > FISH.roamM ? homeward : 0;
    shoal.heading += (pull + randomBetween(this.chance, -4, 4)) * dtS;
    const isOpen = (turn: number, aheadM: number): boolean =>
      this.isWet(addScaled(middle, direction(shoal.heading + turn), aheadM));
    const detour = DETOURS.find((turn) => isOpen(turn, 1.5) && isOpen(turn, 3.5)) ?? 0;
    shoal.heading += detour * 3 * dtS;
    const ahead = addScaled(middle, direction(shoal.heading), FISH.cruiseMps * dtS);
    shoal.middle = this.isWet(ahead) || !this.isWet(middle) ? ahead : middle;
  }

  private swim(fish: Fish, shoal: Shoal, surfaceM: number, dtS: number): void {
    const { position, velocity, berth } = fish;
    const isFrightened = fish.frightS > 0;
    fish.frightS -= dtS;
    if (isFrightened) {
      wish.copy(fish.escape).multiplyScalar(FISH.dartMps);
    } else {
      wish.copy(shoal.middle).add(berth).sub(position).setY(0).multiplyScalar(0.6);
      wish.addScaledVector(direction(shoal.heading), FISH.cruiseMps).clampLength(0.4, 2.5 * FISH.cruiseMps);
    }
    const lookS = fish.lengthM / wish.length() + 0.15;
    if (!this.isWet(probe.copy(position).addScaledVector(wish, lookS))) this.detour(position, lookS);
    wish.y = 1.5 * (surfaceM + berth.y - position.y);
    velocity.lerp(wish, Math.min(1, dtS * (isFrightened ? FISH.dartSteerPerS : FISH.steerPerS)));
    // One axis at a time, so that it slides along a bank.
    for (let axis = 0; axis < 3; axis++) {
      probe.copy(position).setComponent(axis, position.getComponent(axis) + velocity.getComponent(axis) * dtS);
      if (this.isWet(probe)) position.copy(probe);
    }
    fish.beat += (5 + 3.5 * velocity.length()) * dtS;
    if (random(this.chance) < dtS / (isFrightened ? FISH.frightenedLeapEveryS : FISH.leapEveryS)) {
      this.tryLeap(fish, surfaceM);
    }
  }

  /** Turns `wish` to where there is water. */
  private detour(position: Vector3, lookS: number): void {
    const isOpen = (turn: number): boolean =>
      this.isWet(probe.copy(wish).applyAxisAngle(Y_AXIS, turn).multiplyScalar(lookS).add(position));
    wish.applyAxisAngle(Y_AXIS, DETOURS.find(isOpen) ?? 0);
  }

  /** Only over open water all the way. */
  private tryLeap(fish: Fish, surfaceM: number): void {
    const along = fish.velocity.clone().setY(0).setLength(FISH.leapAlongMps);
    const flightS = (2 * FISH.leapUpMps) / GRAVITY_MPS2;
    for (let atS = 0; atS < flightS + LONGEST_STEP_S; atS += VOXEL_M / 4 / FISH.leapAlongMps) {
      probe.copy(fish.position).addScaledVector(along, atS);
      if (!this.isWet(probe)) return;
      for (; probe.y < surfaceM + 1.5; probe.y += VOXEL_M) if (this.world.voxelAt(probe) > WATER) return;
    }
    fish.velocity.copy(along).setY(FISH.leapUpMps);
    fish.isLeaping = true;
  }

  private fly(fish: Fish, surfaceM: number, dtS: number): void {
    const { position, velocity } = fish;
    const wasUnder = position.y < surfaceM;
    velocity.y -= GRAVITY_MPS2 * dtS;
    position.addScaledVector(velocity, dtS);
    fish.beat += 22 * dtS;
    const isUnder = position.y < surfaceM;
    if (isUnder !== wasUnder) this.onSplash(position);
    if (!isUnder || velocity.y > 0) return;
    fish.isLeaping = false;
    velocity.y *= 0.3;
  }

  private isWet(point: Vec3): boolean {
    return this.world.voxelAt(point) === WATER;
  }
}
