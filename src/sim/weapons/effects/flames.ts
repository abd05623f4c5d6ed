import { WATER } from '../../../content/palette.ts';
import { TICK_S, ticks } from '../../../content/units.ts';
import type { EffectOf } from '../../../content/weapons/weapon.ts';
import { CAPS } from '../../../content/weapons.ts';
import { addScaled, limitLength, scale, ZERO } from '../../../core/vec3.ts';
import { downhillAt, slideOn } from '../../../rules/flight/rolling.ts';
import type { Battlefield } from '../../battlefield.ts';
import type { SimState } from '../../state.ts';
import type { Zone } from '../armsState.ts';
import { openZone, type ZonePlan } from '../openZone.ts';
import { discPoint } from '../spread.ts';

/** The jelly splashes outward for this long. */
const SPLASH_TICKS = ticks(1);
/** A slope of one in this many is enough for it to run at full speed. */
const RUNNY = 4;

export function lightFlames(state: SimState, splash: ZonePlan, { count, radiusM }: EffectOf<'flames'>): void {
  const reachM = splash.radiusM - radiusM;
  for (let index = 0; index < count; index++)
    openZone(state, { ...splash, radiusM, along: scale(discPoint(index, count), reachM / (SPLASH_TICKS * TICK_S)) });
  const oldest = state.zones.filter(({ kind }) => kind === splash.kind).slice(0, -CAPS.flames);
  state.zones = state.zones.filter((zone) => !oldest.includes(zone));
}

/** Water puts a flame out. */
export function flow({ world }: Battlefield, flame: Zone, { flowMps }: EffectOf<'flames'>): void {
  const downhill = limitLength(scale(downhillAt(world, flame.position), RUNNY), 1);
  const velocity = addScaled(flame.ageTicks < SPLASH_TICKS ? flame.along : ZERO, downhill, flowMps);
  flame.position = slideOn(world, flame.position, velocity) ?? flame.position;
  if (world.voxelAt(flame.position) === WATER) flame.ageTicks = flame.lifeTicks;
}
