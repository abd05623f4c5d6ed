import { DEFAULT_HOUR } from '../../content/daylight.ts';
import { DEFAULT_KIT } from '../../content/kits.ts';
import { DEFAULT_MAP, MAP_SIDE, MAPS, type MapId, type RandomSide } from '../../content/maps.ts';
import { MODES, type ModeId, type SkillId } from '../../content/modes.ts';
import { USUAL_SKILLS } from '../../content/setup.ts';
import { TOURNAMENT } from '../../content/tournament.ts';
import { VOXEL_M } from '../../content/units.ts';
import { ownMap } from '../../platform/ownMaps.ts';
import type { Player } from './party.ts';

/** What the set-up screen and a link choose. null leaves a choice to the mode or the map. */
export interface BattleChoices {
  readonly map: MapId;
  /** Of the random map; a standard map's if left out. */
  readonly side?: RandomSide;
  /** A map of the library, by its id, in place of `map`. */
  readonly ownMap?: string;
  readonly mode: ModeId;
  readonly hour: number | null;
  readonly bots: number | null;
  /** Dealt to the bots in turn. */
  readonly skills: readonly SkillId[] | null;
  readonly teams: number | null;
  /** Of a tournament. */
  readonly rounds: number;
  readonly players: readonly Player[];
  readonly areAllies: boolean;
}

export const DEFAULT_CHOICES: BattleChoices = {
  map: DEFAULT_MAP,
  mode: 'skirmish',
  hour: null,
  bots: null,
  skills: null,
  teams: null,
  rounds: TOURNAMENT.rounds,
  players: [{ station: 'any', kit: DEFAULT_KIT }],
  areAllies: false,
};

/** null is each tank for itself. Allies need sides. */
export function teamCountOf({ mode, teams, players, areAllies }: BattleChoices): number | null {
  if (MODES[mode].sides === 'two') return 2;
  return teams ?? (areAllies && players.length > 1 ? 2 : null);
}

/** Players take the places of the mode's usual bots, but allies are never left without a side as big to fight. */
export function botCountOf({ mode, bots, players, areAllies }: BattleChoices): number {
  return bots ?? Math.max(MODES[mode].defaultBots + 1 - players.length, areAllies ? players.length : 0);
}

export function skillsOf({ mode, skills }: BattleChoices): readonly SkillId[] {
  return skills ?? [USUAL_SKILLS[mode]];
}

/** A tournament's rounds are too short for a large map. */
export function hasChoiceOfSize({ map, ownMap: ownId, mode }: BattleChoices): boolean {
  return map === 'random' && !ownMap(ownId) && mode !== 'tournament';
}

/** In voxels, for a shipped map. */
export function sideOf(choices: BattleChoices): RandomSide {
  return (hasChoiceOfSize(choices) && choices.side) || MAP_SIDE;
}

export function chosenMap(choices: BattleChoices): { name: string; description: string; hour: number } {
  const card = ownMap(choices.ownMap)?.card;
  if (!card) return MAPS[choices.map];
  const description = `One of your own, ${card.size.x * VOXEL_M} × ${card.size.z * VOXEL_M} m.`;
  return { name: card.name, description, hour: card.hour ?? DEFAULT_HOUR };
}
