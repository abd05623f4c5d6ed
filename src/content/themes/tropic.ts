import type { Theme } from './theme.ts';

/** White sand and palms on coral limestone. */
// biome-ignore format: colours and beds read best in rows
export const TROPIC: Theme = {
  climate: 'tropical',
  colours: {
    grass: 0x66a844, heath: 0x80b44c, sand: 0xf0e0b0, riverbed: 0xe6dcb4, road: 0xe2cc96, soil: 0xb08c58,
    subsoil: 0xc4a470, clay: 0xd0b488, paleClay: 0xe4d2a8, darkClay: 0xa48c68, rock: 0x8c887c, paleRock: 0xe0d8c0,
    warmRock: 0xbcae90, darkRock: 0x585850, leaves: 0x2c8c3c, lightLeaves: 0x64bc3c, blossom: 0xff5c7c,
    wood: 0x7c5c3c, plaster: 0xf4f0e6,
  },
  strata: [
    ['darkRock', 10], ['rock', 8], ['warmRock', 6], ['darkClay', 5], ['darkRock', 4], ['warmRock', 3],
    ['paleRock', 4], ['paleClay', 3], ['clay', 2], ['paleRock', 5], ['warmRock', 2], ['paleClay', 4],
  ],
  skins: { ground: 'grass', drifts: 'heath', shoreM: 2.6, heights: [] },
  lowlandSpecies: ['palm'],
  uplandSpecies: ['palm', 'palm', 'palm', 'oak'],
  undergrowth: ['fern', 'fern', 'flowers'],
  groves: 27,
  boulderClusters: 12,
  reefs: 46,
  landmarks: ['lighthouse', 'shipwreck', 'stoneHead', 'stoneHead', 'stoneHead', 'hut', 'hut', 'hut', 'hut'],
};
