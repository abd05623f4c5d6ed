import type { Theme } from './theme.ts';

/** Red sandstone country. */
// biome-ignore format: colours and beds read best in rows
export const DESERT: Theme = {
  climate: 'dusty',
  colours: {
    grass: 0xd6a866, soil: 0xb87a48, subsoil: 0xa8623a, sand: 0x8fa04c, road: 0xe6c890, clay: 0xb85c38,
    paleClay: 0xdc9c60, darkClay: 0x96482e, rock: 0xb0704e, paleRock: 0xe8c9a0, warmRock: 0xc9804c,
    darkRock: 0x7a4a3c, leaves: 0x5c7c38, lightLeaves: 0x7c9442, needleTips: 0x4c8450, plaster: 0xecd2a8,
    ashlar: 0xe0bc8c, masonry: 0xb88a62, tile: 0x3c8c94, heath: 0xd09a5c, blossom: 0xf0c040,
  },
  strata: [
    ['darkRock', 6], ['rock', 5], ['darkClay', 4], ['warmRock', 6], ['clay', 5], ['paleClay', 4], ['darkClay', 2],
    ['rock', 5], ['warmRock', 3], ['paleClay', 4], ['paleRock', 2], ['clay', 6], ['warmRock', 4], ['paleRock', 3],
    ['paleClay', 3],
  ],
  skins: { ground: 'grass', drifts: 'heath', shoreM: 1.25, heights: [] },
  lowlandSpecies: ['acacia', 'acacia', 'cactus'],
  uplandSpecies: ['cactus', 'cactus', 'snag'],
  undergrowth: ['agave', 'agave', 'bush'],
  groves: 18,
  boulderClusters: 26,
  landmarks: ['chapel', 'rockArch', 'hoodoos', 'hoodoos', 'hoodoos', 'waterTower', 'tower', 'house', 'house', 'wall'],
};
