import type { Theme } from './theme.ts';

/** Old streets and parks in October. */
// biome-ignore format: colours and beds read best in rows
export const AUTUMN: Theme = {
  climate: 'murky',
  colours: {
    grass: 0x869a44, heath: 0xb09a44, sand: 0x8c8468, riverbed: 0x6c6c50, road: 0x9c948a, leaves: 0x6c7c30,
    lightLeaves: 0xa8a038, redLeaves: 0xc8502c, brightLeaves: 0xeca432, masonry: 0x8e8880, ashlar: 0xc4b8a0,
  },
  strata: [
    ['darkRock', 9], ['rock', 7], ['darkClay', 6], ['clay', 5], ['paleRock', 3], ['darkClay', 5], ['paleClay', 6],
    ['clay', 4], ['paleRock', 5], ['warmRock', 4],
  ],
  skins: { ground: 'grass', drifts: 'heath', shoreM: 0.5, heights: [] },
  lowlandSpecies: ['maple', 'maple', 'birch', 'poplar'],
  uplandSpecies: ['maple', 'birch', 'oak'],
  undergrowth: ['bush'],
  groves: 17,
  boulderClusters: 0,
  landmarks: ['cathedral', 'clockTower', 'terrace', 'terrace', 'terrace', 'terrace', 'terrace', 'smokestack', 'fountain', 'tankTraps', 'tankTraps'],
};
