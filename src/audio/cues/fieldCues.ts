import { EVENT_SIZES, FLIGHT } from '../../content/sound.ts';
import { WEAPON_SOUNDS } from '../../content/sounds/catalogue.ts';
import { FLIGHTS } from '../../content/sounds/flights.ts';
import { GROUND_SOUNDS } from '../../content/sounds/ground.ts';
import { BEAMS, LINGERING, ZONE_SOUNDS } from '../../content/sounds/lingering.ts';
import { MACHINE_SOUNDS } from '../../content/sounds/machines.ts';
import type { Recipe } from '../../content/sounds/recipe.ts';
import { clamp, lerp, smoothstep } from '../../core/scalar.ts';
import { dot, normalize, subtract } from '../../core/vec3.ts';
import type { BeamView, ZoneView } from '../../protocol/arms.ts';
import type { ShellView } from '../../protocol/view.ts';
import { type Ear, nearestEar } from '../hearing.ts';
import type { Cue } from './cue.ts';

/** These are for once it is on or in the ground. */
const GROUNDED: readonly (Recipe | undefined)[] = [FLIGHTS.rolling, FLIGHTS.burrowing, FLIGHTS.boring];

function flightCues({ id, weapon, position, velocity, stage }: ShellView, ears: readonly Ear[]): Cue[] {
  const own = WEAPON_SOUNDS[weapon].flight;
  const recipe =
    stage === 'clinging' ? LINGERING.ticking : stage === 'flying' && GROUNDED.includes(own) ? FLIGHTS.tumble : own;
  if (!recipe) return [];
  const closingMps = dot(velocity, normalize(subtract(nearestEar(ears, position).position, position)));
  const whistles = recipe === FLIGHTS.whistle || recipe === FLIGHTS.scream;
  const gain = whistles ? smoothstep(0, FLIGHT.fullDescentMps, -velocity.y) : 1;
  const rate = 1 + closingMps * FLIGHT.dopplerPerMps + (whistles ? velocity.y * FLIGHT.dropPerMps : 0);
  return [{ source: `shell${id}`, recipe, position, gain, rate: clamp(rate, 0.5, 1.5) }];
}

function beamCues({ tank, weapon, from, to, strikes, power }: BeamView): Cue[] {
  const recipe = BEAMS[weapon];
  if (!recipe) return [];
  const beam = { source: `beam${tank}`, recipe, position: from, rate: lerp(FLIGHT.coldBeamRate, 1, power) };
  if (strikes === 'nothing') return [beam];
  const strike = weapon === 'flamer' ? FLIGHTS.flame : LINGERING.searing;
  return [beam, { source: `strike${tank}`, recipe: strike, position: to }];
}

/** All zones of a kind share one voice, which the loudest gets: a napalm shell leaves dozens of flames. */
function zoneCues({ kind, position, ageTicks, lifeTicks }: ZoneView): Cue[] {
  const recipe = ZONE_SOUNDS[kind];
  return recipe
    ? [{ source: kind, recipe, position, gain: smoothstep(1, FLIGHT.zoneFadesFrom, ageTicks / lifeTicks) }]
    : [];
}

/** The loops of all but tanks. A tremor sounds from where the team believes it to be. */
export function fieldCues(ears: readonly Ear[]): Cue[] {
  const cues: Cue[] = [];
  for (const view of new Set(ears.map((ear) => ear.view))) {
    cues.push(...view.beams.flatMap(beamCues), ...view.zones.flatMap(zoneCues));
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
