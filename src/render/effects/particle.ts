import { Color, Vector3 } from 'three';
import { type Emitter, type Shape, WIND_MPS } from '../../content/particles.ts';
import { GRAVITY_MPS2, VOXEL_M } from '../../content/units.ts';
import { length2d, lerp } from '../../core/scalar.ts';
import { type VoxelWorld, voxelOf } from '../../voxel/world.ts';

const BOUNCE = { rebound: 0.32, slide: 0.6 };
const TUMBLE_PER_M = 1.1;
/** A puff that lives less than this bursts open, and the rest swell steadily. */
const SLOW_PUFF_S = 2;

export class Particle {
  emitter!: Emitter;
  // What is read of the emitter in every frame. Emitters have too many hidden classes for that to be quick.
  shape: Shape = 'puff';
  isSteady = false;
  isVital = false;
  burns = 0;
  stretch = 1;
  private drag = 0;
  private weight = 0;
  private firstRadiusM = 0;
  private lastRadiusM = 0;
  private swells = false;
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
    return this.burns ? Math.max(0, 1 - this.age / this.burns) : 0;
  }

  get radiusM(): number {
    let left = 1 - this.age;
    if (this.shape === 'ring' || this.shape === 'orb') left *= left;
    else if (this.swells) left = this.lifeS < SLOW_PUFF_S ? left * left * left : left ** 1.4;
    return this.scale * lerp(this.lastRadiusM, this.firstRadiusM, left);
  }

  comeFrom(emitter: Emitter): void {
    const { shape, lifeS, isVital = false, burns = 0, drag = 0, weight = 0, radiusM, course } = emitter;
    this.emitter = emitter;
    this.shape = shape;
    this.isSteady = !lifeS;
    this.isVital = isVital;
    this.burns = burns;
    this.stretch = emitter.stretch ?? 1;
    this.drag = drag;
    this.weight = weight;
    [this.firstRadiusM, this.lastRadiusM] = radiusM;
    this.swells = shape === 'puff' && course !== 'reaching' && radiusM[1] > radiusM[0];
  }

  move(world: VoxelWorld, dtS: number): void {
    const { shape, position, velocity } = this;
    const lost = 1 - Math.exp(-this.drag * dtS);
    velocity.x += (WIND_MPS.x - velocity.x) * lost;
    velocity.y -= velocity.y * lost + this.weight * GRAVITY_MPS2 * dtS;
    velocity.z += (WIND_MPS.z - velocity.z) * lost;
    if (shape === 'block') this.bounce(world, dtS);
    else position.addScaledVector(velocity, dtS);
    if (shape === 'bubble' && position.y > world.waterLevel * VOXEL_M) this.ageS = this.lifeS;
  }

  /** Turns back along any axis on which it meets the ground. A block that starts buried flies free. */
  private bounce(world: VoxelWorld, dtS: number): void {
    const { position, velocity } = this;
    const radiusM = this.firstRadiusM * this.scale;
    const x = voxelOf(position.x);
    const y = voxelOf(position.y - radiusM);
    const z = voxelOf(position.z);
    const nextX = voxelOf(position.x + velocity.x * dtS);
    const nextY = voxelOf(position.y + velocity.y * dtS - radiusM);
    const nextZ = voxelOf(position.z + velocity.z * dtS);
    const meetsX = nextX !== x && world.isSolid(nextX, y, z);
    const meetsY = nextY !== y && world.isSolid(meetsX ? x : nextX, nextY, z);
    const meetsZ = nextZ !== z && world.isSolid(meetsX ? x : nextX, meetsY ? y : nextY, nextZ);
    if ((meetsX || meetsY || meetsZ) && !world.isSolid(x, y, z)) {
      const rebound = (meets: boolean): number => (meets ? -BOUNCE.rebound : 1);
      position.x += meetsX ? 0 : velocity.x * dtS;
      position.y += meetsY ? 0 : velocity.y * dtS;
      position.z += meetsZ ? 0 : velocity.z * dtS;
      velocity.x *= BOUNCE.slide * rebound(meetsX);
      velocity.y *= rebound(meetsY);
      velocity.z *= BOUNCE.slide * rebound(meetsZ);
    } else position.addScaledVector(velocity, dtS);
    this.tumble += TUMBLE_PER_M * length2d(velocity.x, velocity.z) * dtS;
  }
}
