import { EVENT_SIZES, FLIGHT } from '../../content/sound.ts';
import { WEAPON_SOUNDS } from '../../content/sounds/catalogue.ts';
import { FLIGHTS } from '../../content/sounds/flights.ts';
import { GROUND_SOUNDS } from '../../content/sounds/ground.ts';
import { MACHINE_SOUNDS } from '../../content/sounds/machines.ts';
import { clamp, smoothstep } from '../../core/scalar.ts';
import { dot, normalize, subtract } from '../../core/vec3.ts';
import type { ShellView } from '../../protocol/view.ts';
import { type Ear, nearestEar } from '../hearing.ts';
import type { Cue } from './cue.ts';

function flightCues({ id, weapon, position, velocity }: ShellView, ears: readonly Ear[]): Cue[] {
  const recipe = WEAPON_SOUNDS[weapon].flight;
  if (!recipe) return [];
  const closingMps = dot(velocity, normalize(subtract(nearestEar(ears, position).position, position)));
  const whistles = recipe === FLIGHTS.whistle || recipe === FLIGHTS.scream;
  const gain = whistles ? smoothstep(0, FLIGHT.fullDescentMps, -velocity.y) : 1;
  const rate = 1 + closingMps * FLIGHT.dopplerPerMps + (whistles ? velocity.y * FLIGHT.dropPerMps : 0);
  return [{ source: `shell${id}`, recipe, position, gain, rate: clamp(rate, 0.5, 1.5) }];
}

/** The loops of all but tanks. A tremor sounds from where the team believes it to be. */
export function fieldCues(ears: readonly Ear[]): Cue[] {
  const cues: Cue[] = [];
  for (const view of new Set(ears.map((ear) => ear.view))) {
    for (const shell of view.shells) cues.push(...flightCues(shell, ears));
    for (const { id, position } of view.wrecks)
      cues.push({ source: `wreck${id}`, recipe: FLIGHTS.flame, position, gain: EVENT_SIZES.wreckFire });
    for (const { id, kind, position } of view.tremors) {
      if (kind === 'digging') cues.push({ source: `tremor${id}`, recipe: GROUND_SOUNDS.tremor, position });
    }
    for (const { id, kind, position } of view.devices) {
      if (kind === 'thumper') cues.push({ source: `device${id}`, recipe: MACHINE_SOUNDS.thumping, position });
    }
  }
  return cues;
}
