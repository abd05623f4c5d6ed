import { HAZARDS } from '../content/bots/senses.ts';
import { distance, type Vec3 } from '../core/vec3.ts';
import type { ZoneView } from '../protocol/arms.ts';
import { driveAt } from './driving/steering.ts';
import { type TravelHints, travelTo } from './driving/travel.ts';
import type { Situation } from './situation.ts';
import type { Orders } from './states/state.ts';

const AT_HAND_M = 9;
const STEP_M = 2;

/** Flames and the like, whoever's they are. */
export function harmfulZones({ view }: Situation): ZoneView[] {
  return view.zones.filter(({ kind }) => HAZARDS.zones.includes(kind));
}

/** Travels as its personality likes to, and round whatever burns. */
export function goTo(situation: Situation, goal: Vec3, avoid: TravelHints['avoid'] = []): Orders {
  const { digging, building } = situation.personality;
  const zones = harmfulZones(situation).map(({ position, radiusM }) => ({
    position,
    radiusM: radiusM + HAZARDS.berthM,
  }));
  return travelTo(situation, goal, { avoid: [...avoid, ...zones], digging, building });
}

/** A route ends near its goal, but a jewel or a crate has to be driven over. */
export function driveOver(situation: Situation, thing: Vec3, avoid: TravelHints['avoid'] = []): Orders {
  const { position } = situation.self;
  const isAtHand = distance(position, thing) < AT_HAND_M && Math.abs(position.y - thing.y) < STEP_M;
  return isAtHand ? driveAt(situation, thing) : goTo(situation, thing, avoid);
}
