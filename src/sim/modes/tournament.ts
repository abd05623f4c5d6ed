import { TIDE } from '../../content/objectives.ts';
import { type Battlefield, editTerrain } from '../battlefield.ts';
import type { Crew, SimState } from '../state.ts';
import type { ModeRules } from './modeRules.ts';

function isInPlay(crew: Crew): boolean {
  return crew.deaths === 0;
}

/** The water comes up through the ground, so no tunnel or basin stays dry. Each tick floods a few stacks of chunks. */
function raiseTide(field: Battlefield): void {
  const { world, state, setup } = field;
  const sinceTicks = state.tick - TIDE.fromTick;
  if (sinceTicks < 0) return;
  const sweep = Math.floor(sinceTicks / TIDE.sweepTicks);
  const level = setup.map.world.waterLevel + (sweep + 1) * TIDE.voxelsPerSweep;
  if (level >= world.size.y) return;
  const fromY = sweep === 0 ? 0 : level - TIDE.voxelsPerSweep;
  const stacks = world.chunkCounts.x * world.chunkCounts.z;
  const stackAt = (tick: number): number => Math.ceil((tick * stacks) / TIDE.sweepTicks);
  const inSweep = sinceTicks % TIDE.sweepTicks;
  if (sinceTicks === 0) field.events.push({ type: 'tideTurned' });
  for (let stack = stackAt(inSweep); stack < stackAt(inSweep + 1); stack++) {
    editTerrain(field, { kind: 'tide', stack, fromY, level }, null);
  }
}

function teamsInPlay({ crews }: SimState): Set<number> {
  return new Set(crews.filter(isInPlay).map((crew) => crew.team));
}

/** One round: the last side with a tank wins. rules/tournament.ts strings the rounds together. */
export const TOURNAMENT: ModeRules = {
  step: raiseTide,
  teamScore: ({ crews }, team) => crews.filter((crew) => crew.team === team && isInPlay(crew)).length,
  isDecided: (state) => teamsInPlay(state).size < Math.min(2, state.teams.length),
};
