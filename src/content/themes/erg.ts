import type { Theme } from './theme.ts';

/** A sea of golden sand, green only at the water. */
// biome-ignore format: colours and beds read best in rows
export const ERG: Theme = {
  climate: 'dusty',
  colours: {
    sand: 0x74a440, riverbed: 0xc8c090, road: 0xf0d8a0, heath: 0xd8a45e, soil: 0xd09c58, subsoil: 0xc48c50,
    clay: 0xc88450, paleClay: 0xe8c488, darkClay: 0xa86c44, rock: 0xb88858, paleRock: 0xf0dcb0, warmRock: 0xd4a468,
    darkRock: 0x846048, leaves: 0x3c8438, lightLeaves: 0x78a83c, needleTips: 0x7c9458, ashlar: 0xf0dcb0,
    masonry: 0xc8a070, plaster: 0xe8c898, tile: 0x2c8c9c,
  },
  strata: [
    ['darkRock', 8], ['rock', 7], ['darkClay', 6], ['warmRock', 7], ['clay', 5], ['paleClay', 6], ['warmRock', 2],
    ['paleClay', 7], ['paleRock', 2], ['clay', 4], ['paleClay', 6],
  ],
  skins: { ground: 'dune', drifts: 'dune', shoreM: 2.2, heights: [] },
  lowlandSpecies: ['palm'],
  uplandSpecies: ['snag', 'acacia'],
  undergrowth: ['agave'],
  groves: 9,
  boulderClusters: 10,
  landmarks: ['pyramid', 'colonnade', 'colonnade', 'obelisk', 'obelisk', 'stoneHead', 'adobe', 'adobe', 'adobe'],
};
