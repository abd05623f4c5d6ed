import type { BusId } from '../../content/sound.ts';
import type { Recipe } from '../../content/sounds/recipe.ts';
import type { Vec3 } from '../../core/vec3.ts';

/** A sound that is called for. It may yet be too faint to play. */
export interface Cue {
  readonly recipe: Recipe;
  /** Without one it is in the player's ears, and matters more. */
  readonly position?: Vec3;
  /** Only without a position. */
  readonly pan?: number;
  /** Factors on the recipe's level and speed. */
  readonly gain?: number;
  readonly rate?: number;
  readonly afterS?: number;
  /** Effects if left out. */
  readonly bus?: BusId;
  /** Names a loop, which plays for as long as cues with this name and recipe keep coming. */
  readonly source?: string;
}
