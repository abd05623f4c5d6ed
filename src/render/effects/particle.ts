import { Color, Vector3 } from 'three';
import { type Emitter, WIND_MPS } from '../../content/particles.ts';
import { GRAVITY_MPS2, VOXEL_M } from '../../content/units.ts';
import { lerp } from '../../core/scalar.ts';
import type { VoxelWorld } from '../../voxel/world.ts';

const BOUNCE = { rebound: 0.32, slide: 0.6 };
const TUMBLE_PER_M = 1.1;
const AXES = ['x', 'y', 'z'] as const;
/** A puff that lives less than this bursts open, and the rest swell steadily. */
const SLOW_PUFF_S = 2;

export class Particle {
  emitter!: Emitter;
  readonly position = new Vector3();
  readonly velocity = new Vector3();
  /** From a ray's near end to its far one; for the rest, the direction of their source. */
  readonly span = new Vector3();
  readonly firstColour = new Color();
  readonly lastColour = new Color();
  /** Below 0 while it waits to start. A steady particle has its source's age, and an endless life. */
  ageS = 0;
  lifeS = 0;
  scale = 1;
  opacity = 1;
  /** From 0 to 1, to tell it from its fellows. */
  seed = 0;
  tumble = 0;
  /** From the camera that is being drawn for. */
  rangeM = 0;

  /** The share of its life that it has had. */
  get age(): number {
    return this.ageS / this.lifeS;
  }

  get heat(): number {
    return this.emitter.burns ? Math.max(0, 1 - this.age / this.emitter.burns) : 0;
  }

  get radiusM(): number {
    const { shape, radiusM, course } = this.emitter;
    let left = 1 - this.age;
    if (shape === 'ring' || shape === 'orb') left *= left;
    else if (shape === 'puff' && course !== 'reaching' && radiusM[1] > radiusM[0])
      left **= this.lifeS < SLOW_PUFF_S ? 3 : 1.4;
    return this.scale * lerp(radiusM[1], radiusM[0], left);
  }

  move(world: VoxelWorld, dtS: number): void {
    const { emitter, position, velocity } = this;
    const lost = 1 - Math.exp(-(emitter.drag ?? 0) * dtS);
    velocity.x += (WIND_MPS.x - velocity.x) * lost;
    velocity.y -= velocity.y * lost + (emitter.weight ?? 0) * GRAVITY_MPS2 * dtS;
    velocity.z += (WIND_MPS.z - velocity.z) * lost;
    if (emitter.shape === 'block') this.bounce(world, dtS);
    else position.addScaledVector(velocity, dtS);
    if (emitter.shape === 'bubble' && position.y > world.waterLevel * VOXEL_M) this.ageS = this.lifeS;
  }

  private touches(world: VoxelWorld): boolean {
    const { x, y, z } = this.position;
    const footM = y - this.emitter.radiusM[0] * this.scale;
    return world.isSolid(Math.floor(x / VOXEL_M), Math.floor(footM / VOXEL_M), Math.floor(z / VOXEL_M));
  }

  /** Moves one axis at a time, and turns back along any that meets the ground. A block that starts buried flies free. */
  private bounce(world: VoxelWorld, dtS: number): void {
    const { position, velocity } = this;
    const isBuried = this.touches(world);
    for (const axis of AXES) {
      const before = position[axis];
      position[axis] += velocity[axis] * dtS;
      if (isBuried || !this.touches(world)) continue;
      position[axis] = before;
      velocity[axis] *= -BOUNCE.rebound;
      velocity.x *= BOUNCE.slide;
      velocity.z *= BOUNCE.slide;
    }
    this.tumble += TUMBLE_PER_M * Math.hypot(velocity.x, velocity.z) * dtS;
  }
}
