import type { ClimateId } from '../content/climates.ts';
import type { Loadout } from '../content/kits.ts';
import type { ThemeId } from '../content/mapThemes.ts';
import type { ModeId, SkillId } from '../content/modes.ts';
import type { PersonalityId } from '../content/personalities.ts';
import type { Strata } from '../content/themes/theme.ts';
import type { Vec3 } from '../core/vec3.ts';
import type { WorldData } from '../voxel/world.ts';

/** Dry, level ground with room for a tank to turn. */
export interface Start {
  /** On the ground, in metres. */
  readonly position: Vec3;
  readonly yaw: number;
  /** Under a roof: a tank appears at this height, and not on top of whatever is there. */
  readonly isIndoors?: boolean;
}

export interface BattleMap {
  readonly name: string;
  readonly world: WorldData;
  /** Tints the haze and the water. Temperate if left out. */
  readonly climate?: ClimateId;
  /** Tank n first appears at start n, and later at whichever is safest. Tanks beyond the last wait for a free one. */
  readonly starts: readonly Start[];
  /** The bases of the two sides in team modes, each facing the other: level, open and over deep earth (see `GOAL`). */
  readonly goals?: readonly [Start, Start];
  /** By team. Once both sides have one, they take the goals' place in a siege. */
  readonly cores?: readonly Start[];
  /** By team. Once both sides have one, they take the goals' place in a capture. */
  readonly jewels?: readonly Start[];
  /** A map that places no turrets, or no repair pads, gets them on spare starts. */
  readonly turrets?: readonly Start[];
  readonly pads?: readonly Start[];
  /** When it looks best. */
  readonly hour?: number;
  /** What the editor makes new ground of: the biome, the beds if they aren't the biome's, and the seed that folds them. */
  readonly theme?: ThemeId;
  readonly strata?: Strata;
  readonly seed?: number;
}

/** A tank's id is its index in the roster. */
export interface Entrant {
  readonly name: string;
  readonly team: number;
  /** null for a player. */
  readonly skill: SkillId | null;
  /** A bot without one does a bit of everything. */
  readonly personality?: PersonalityId;
  /** The default kit's if left out. */
  readonly loadout?: Loadout;
}

/** With the commands, this decides the whole match. */
export interface MatchSetup {
  readonly map: BattleMap;
  readonly mode: ModeId;
  readonly seed: number;
  readonly roster: readonly Entrant[];
}

/** Without what a tournament adds to its contestants. */
export function entrantsOf(roster: readonly Entrant[]): Entrant[] {
  return roster.map(({ name, team, skill, personality, loadout }) => ({ name, team, skill, personality, loadout }));
}
