import { ZERO } from '../../core/vec3.ts';
import type { SimState } from '../state.ts';
import type { Zone } from './armsState.ts';

export type ZonePlan = Pick<Zone, 'kind' | 'by' | 'position' | 'radiusM' | 'lifeTicks'> &
  Partial<Pick<Zone, 'along' | 'goal'>>;

export function openZone(state: SimState, plan: ZonePlan): void {
  const { team } = state.crews[plan.by];
  state.zones.push({ along: ZERO, goal: plan.position, ...plan, id: state.nextId++, team, ageTicks: 0, done: 0 });
}

/** The share of its life that a zone has had. */
export function progressOf({ ageTicks, lifeTicks }: Zone): number {
  return ageTicks / lifeTicks;
}
