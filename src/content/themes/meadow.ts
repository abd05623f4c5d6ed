import type { Theme } from './theme.ts';

/** Green farmland over clay and limestone. */
// biome-ignore format: colours and beds read best in rows
export const MEADOW: Theme = {
  climate: 'temperate',
  colours: {},
  strata: [
    ['darkRock', 6], ['rock', 5], ['darkClay', 4], ['warmRock', 4], ['clay', 5], ['paleClay', 4], ['darkRock', 3],
    ['rock', 4], ['warmRock', 3], ['paleClay', 3], ['paleRock', 4], ['clay', 3], ['warmRock', 3], ['paleRock', 4],
    ['paleClay', 3],
  ],
  skins: { ground: 'grass', drifts: 'heath', shoreM: 1.25, heights: [] },
  lowlandSpecies: ['oak', 'oak', 'birch', 'poplar', 'maple'],
  uplandSpecies: ['pine', 'pine', 'pine', 'oak'],
  undergrowth: ['bush', 'bush', 'flowers'],
  groves: 24,
  boulderClusters: 20,
  landmarks: ['chapel', 'mill', 'tower', 'stoneCircle', 'house', 'house', 'house', 'haystacks', 'wall', 'wall'],
};
