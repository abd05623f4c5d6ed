import { MAP_VOXEL } from '../../../content/mapPalette.ts';
import { around, type PropRecipe, whole } from '../part.ts';

const { darkRock, paleRock, rock, warmRock } = MAP_VOXEL;
const BANDS = [rock, warmRock, paleRock, warmRock];

export const ROCKS = {
  /** Thin-necked pillars under heavy caps, which one shell brings down. */
  hoodoos: (prop, stream) => {
    for (const [x, z, radii] of [
      [-4, 0, [5, 4, 3, 3, 2, 2]],
      [5, 3, [4, 3, 2, 2]],
      [4, -5, [3, 2]],
    ] as const) {
      let y = 0;
      radii.forEach((radius, band) => {
        const top = y + whole(stream, 3, 4);
        prop.disc(x, [y, top], z, radius, BANDS[band % BANDS.length]);
        y = top;
      });
      prop.clump(x, y + 2, z, radii[0], 2, darkRock);
    }
  },
  /** High enough to drive under, and too steep to drive over. */
  rockArch: (prop, stream) => {
    for (let x = -38; x < 38; x += 2) {
      const out = Math.abs(x + 1);
      const top = Math.round(30 * Math.sqrt(1 - (out * out) / (39 * 39))) + whole(stream, 0, 1);
      const underside = out < 28 ? Math.round(23 * Math.sqrt(1 - (out * out) / (28 * 28))) : 0;
      const width = around(Math.round(x / 16), 3 + Math.floor((out * out) / 300));
      for (let y = 0, band = 0; y < top; y += 4, band++) {
        prop.block([x, x + 2], [Math.max(y, underside), Math.min(y + 4, top)], width, BANDS[band % BANDS.length]);
      }
    }
  },
  basalt: (prop, stream) => {
    for (let x = -9; x < 9; x += 3) {
      for (let z = -6 + (x & 1); z < 6; z += 3) {
        const height = 13 - Math.abs(x + 1) - Math.abs(z + 1) + whole(stream, -3, 2);
        if (height > 2) prop.block([x, x + 3], [0, height], [z, z + 3], (x + z) & 1 ? rock : darkRock);
      }
    }
  },
} satisfies Record<string, PropRecipe>;
