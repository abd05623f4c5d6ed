import type { Theme } from './theme.ts';

/** Deep winter on grey rock. */
// biome-ignore format: colours and beds read best in rows
export const SNOW: Theme = {
  climate: 'glacial',
  colours: {
    grass: 0xcfdbe8, soil: 0x5e4c40, subsoil: 0x75604e, sand: 0x9aa0a4, riverbed: 0x6e7a80, road: 0xb0aca8,
    clay: 0x80746c, paleClay: 0x9c948a, darkClay: 0x625c5c, rock: 0x747c88, paleRock: 0xa4acb4, warmRock: 0x8a8c90,
    darkRock: 0x4e5460, leaves: 0x3c5c48, lightLeaves: 0xdde5ec, needles: 0x28523e, needleTips: 0xdde5ec,
    plaster: 0xa8402e, ashlar: 0x9ca2aa, masonry: 0x84868c, tile: 0xdde5ec, heath: 0xc3d3e4, thatch: 0xdde5ec,
  },
  strata: [
    ['darkRock', 6], ['rock', 5], ['darkClay', 4], ['warmRock', 4], ['clay', 5], ['paleClay', 4], ['darkRock', 3],
    ['rock', 4], ['warmRock', 3], ['paleClay', 3], ['paleRock', 4], ['clay', 3], ['warmRock', 3], ['paleRock', 4],
    ['paleClay', 3],
  ],
  skins: { ground: 'grass', drifts: 'heath', shoreM: 1.25, heights: [] },
  lowlandSpecies: ['pine', 'pine', 'birch'],
  uplandSpecies: ['pine', 'pine', 'pine', 'snag'],
  undergrowth: ['bush'],
  groves: 24,
  boulderClusters: 24,
  landmarks: ['chapel', 'tower', 'tower', 'rampart', 'rampart', 'stoneCircle', 'house', 'house', 'house'],
};
