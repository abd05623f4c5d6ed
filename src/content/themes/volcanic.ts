import type { Theme } from './theme.ts';

/** Ash, basalt and sulphur. */
// biome-ignore format: colours and beds read best in rows
export const VOLCANIC: Theme = {
  climate: 'volcanic',
  colours: {
    grass: 0x77726e, heath: 0x867460, scree: 0x5a4644, soil: 0x54443e, subsoil: 0x74483a, sand: 0xd8c450,
    riverbed: 0xa8b078, road: 0xb4a088, clay: 0x9c5038, paleClay: 0xc49458, darkClay: 0x5c3c38, rock: 0x4c4a52,
    paleRock: 0xb4a898, warmRock: 0x7c5c50, darkRock: 0x38363e, leaves: 0x4c6c34, lightLeaves: 0x8c9c3c,
    needleTips: 0x5c8450, plaster: 0xb8b4a8,
  },
  strata: [
    ['darkRock', 12], ['rock', 9], ['darkClay', 6], ['paleRock', 5], ['sulphur', 2], ['clay', 5], ['paleClay', 4],
    ['darkClay', 3], ['sulphur', 1], ['clay', 4], ['rock', 7], ['warmRock', 6], ['darkRock', 9], ['darkClay', 10],
  ],
  skins: { ground: 'grass', drifts: 'heath', shoreM: 1.25, heights: [[19, 'scree']] },
  lowlandSpecies: ['snag', 'pine'],
  uplandSpecies: ['snag'],
  undergrowth: ['agave', 'fern', 'vent'],
  groves: 15,
  boulderClusters: 22,
  landmarks: ['headframe', 'smokestack', 'silos', 'shed', 'shed', 'basalt', 'basalt', 'basalt', 'containers', 'containers'],
};
