import type { WeaponId } from '../../content/weapons.ts';
import { facing, type Quat } from '../../core/pose.ts';
import type { Vec3 } from '../../core/vec3.ts';
import type { BeamView, ZoneView } from '../../protocol/arms.ts';

/** What weapons and tools keep for each tank. */
export interface Arms {
  /** The ticks for which each tool still runs. */
  readonly running: Record<'shield' | 'repair' | 'jets' | 'snorkel' | 'scuttle', number>;
  shieldLeft: number;
  fire: { readonly by: number; readonly weapon: WeaponId; readonly untilTick: number } | null;
  corrodedTicks: number;
  /** The angle by which a rapid gun now spreads. */
  bloom: number;
  /** The shots of a salvo that are still to leave. */
  salvo: { readonly weapon: WeaponId; readonly target: Vec3; readonly dueTick: number }[];
  /** How the hull stood when it planted its beacon, and so how it is sure to fit there. */
  beaconRotation: Quat;
  beam: BeamView | null;
  /** The body that a beam is on, and for how long it has been. */
  focus: { readonly handle: number; readonly ticks: number } | null;
}

export function freshArms(): Arms {
  return {
    running: { shield: 0, repair: 0, jets: 0, snorkel: 0, scuttle: 0 },
    shieldLeft: 0,
    fire: null,
    corrodedTicks: 0,
    bloom: 0,
    salvo: [],
    beaconRotation: facing(0),
    beam: null,
    focus: null,
  };
}

export interface Zone extends ZoneView {
  readonly by: number;
  position: Vec3;
  ageTicks: number;
  /** The level way that it faces or flows. */
  along: Vec3;
  /** Where its work ends: a flare's place in the sky, or the top of the hill that a leveller takes. */
  readonly goal: Vec3;
  /** How much of its counted work is done. */
  done: number;
}
