import { Color, DataTexture, FloatType, RGBAFormat } from 'three';
import { FIRST_SOLID, type Palette, VOXEL } from '../../../content/palette.ts';
import { SURFACE_LOOKS } from '../../../content/surfaces.ts';

/** rgb is the linear colour; a is grain (3 bits) | growth (3) | isGround (1) | glow (3) | partsForCamera (1). */
export function paletteTexture(palette: Palette): DataTexture {
  return fillPalette(new DataTexture(new Float32Array(4 * 256), 256, 1, RGBAFormat, FloatType), palette);
}

export function fillPalette(texture: DataTexture, palette: Palette): DataTexture {
  const data = texture.image.data as Float32Array;
  palette.forEach(({ colour, material, glow = 0 }, index) => {
    const { grain, growth, isGround, partsForCamera } = SURFACE_LOOKS[material];
    const channels = new Color(colour).toArray();
    // Snow is grass too, by material, and must stay white.
    const vividness = 1 - Math.min(...channels) / Math.max(...channels, Number.EPSILON);
    const look =
      Math.round(7 * grain) |
      (Math.round(7 * growth * vividness) << 3) |
      (Number(isGround) << 6) |
      (Math.round(7 * glow) << 7) |
      // A prop is timber, but has to be seen where it stands.
      (Number(partsForCamera && FIRST_SOLID + index !== VOXEL.prop) << 10);
    data.set([...channels, look], 4 * (FIRST_SOLID + index));
  });
  texture.needsUpdate = true;
  return texture;
}
