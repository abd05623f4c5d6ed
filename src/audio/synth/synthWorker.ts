import { expose, transfer } from 'comlink';
import type { Recipe } from '../../content/sounds/recipe.ts';
import { renderRecipe, type Samples } from './renderRecipe.ts';

function renderTakes(recipe: Recipe): Samples[] {
  const takes = Array.from({ length: recipe.takes ?? 1 }, (_, take) => renderRecipe(recipe, take));
  return transfer(
    takes,
    takes.map(({ buffer }) => buffer),
  );
}

export type RenderTakes = typeof renderTakes;

expose(renderTakes);
