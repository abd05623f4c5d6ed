import type { Theme } from './theme.ts';

/** High pasture under granite and snow. */
// biome-ignore format: colours and beds read best in rows
export const ALPINE: Theme = {
  climate: 'glacial',
  colours: {
    grass: 0x5c9c44, heath: 0x7cac4c, soil: 0x5c4834, subsoil: 0x7c6448, sand: 0xb0b0a4, riverbed: 0x9ca8a4,
    road: 0xb4a88c, clay: 0x8c8478, paleClay: 0xa8a49c, darkClay: 0x6c6864, rock: 0x7c8088, paleRock: 0xa0a4ac,
    warmRock: 0x8e8c8c, darkRock: 0x585c68, needles: 0x224c38, needleTips: 0x346848, blossom: 0xf4f0e0,
    violet: 0x5c74e0, plaster: 0xf0ece0, tile: 0x8c3c30,
  },
  strata: [
    ['darkRock', 12], ['rock', 10], ['darkClay', 8], ['warmRock', 8], ['darkRock', 5], ['rock', 6], ['clay', 9],
    ['paleClay', 4], ['rock', 4], ['darkRock', 2], ['rock', 3], ['paleRock', 7], ['warmRock', 7], ['snow', 60],
  ],
  skins: { ground: 'grass', drifts: 'heath', shoreM: 1, heights: [[19, 'scree'], [24, 'snow']] },
  lowlandSpecies: ['pine', 'pine', 'larch'],
  uplandSpecies: ['pine', 'pine', 'pine', 'larch'],
  undergrowth: ['flowers', 'flowers', 'bush'],
  groves: 26,
  boulderClusters: 22,
  landmarks: ['clockTower', 'chalet', 'chalet', 'chalet', 'chalet', 'haystacks', 'haystacks', 'wall'],
};
