import { WATER } from '../../../content/palette.ts';
import { VOXEL_M } from '../../../content/units.ts';
import {
  IDLE_RING_S,
  MAX_RIPPLES,
  RIPPLES,
  type RippleKind,
  STIRS_SURFACE_M,
  WAKE_STEP_M,
} from '../../../content/waterLife.ts';
import { length2d } from '../../../core/scalar.ts';
import type { Vec3 } from '../../../core/vec3.ts';
import type { MatchEvent } from '../../../protocol/event.ts';
import type { TankView } from '../../../protocol/view.ts';
import type { VoxelWorld } from '../../../voxel/world.ts';

export interface Ring {
  readonly x: number;
  readonly z: number;
  readonly kind: RippleKind;
  ageS: number;
}

/** A blast this far above the surface still stirs it. */
const OVER_SURFACE_M = 2;

/** The rings that spread on the water from shells, blasts, fallen ground, fish and wading tanks. */
export class Ripples {
  rings: Ring[] = [];
  private readonly lastWakes = new Map<number, Ring>();

  constructor(private readonly world: VoxelWorld) {}

  /** Nothing comes of a place that is dry or far from the surface. The oldest ring gives way to a new one. */
  start({ x, y, z }: Vec3, kind: RippleKind, overM = OVER_SURFACE_M): Ring | null {
    const levelM = this.world.waterLevel * VOXEL_M;
    if (y > levelM + overM || y < levelM - STIRS_SURFACE_M) return null;
    if (this.world.voxelAt({ x, y: levelM - VOXEL_M / 2, z }) !== WATER) return null;
    const ring = { x, z, kind, ageS: 0 };
    if (this.rings.push(ring) > MAX_RIPPLES) this.rings.shift();
    return ring;
  }

  play(event: MatchEvent): void {
    if (event.type === 'splash') this.start(event.position, RIPPLES.shell);
    if (event.type === 'blast' || event.type === 'killed' || event.type === 'landed') {
      this.start(event.position, RIPPLES.blast);
    }
  }

  advance(tanks: readonly TankView[], dtS: number): void {
    for (const ring of this.rings) ring.ageS += dtS;
    this.rings = this.rings.filter(({ ageS, kind }) => ageS < kind.lifeS);
    for (const { id, position } of tanks) {
      const last = this.lastWakes.get(id);
      const hasMoved = !last || length2d(position.x - last.x, position.z - last.z) > WAKE_STEP_M;
      if (!hasMoved && last.ageS < IDLE_RING_S && this.rings.includes(last)) continue;
      const ring = this.start(position, hasMoved ? RIPPLES.wake : RIPPLES.idling, 0);
      if (ring) this.lastWakes.set(id, ring);
    }
  }
}
