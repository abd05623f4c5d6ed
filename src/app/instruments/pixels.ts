import type { Picture } from '../../ui/instruments/feed.ts';

// Colours here are sRGB, as 0xRRGGBB.

export function blankPicture(width: number, height: number): Picture {
  return { width, height, pixels: new Uint8ClampedArray(width * height * 4) };
}

export function setPixel({ pixels }: Picture, index: number, colour: number, light: number, alpha = 255): void {
  pixels[index * 4] = (colour >> 16) * light;
  pixels[index * 4 + 1] = ((colour >> 8) & 0xff) * light;
  pixels[index * 4 + 2] = (colour & 0xff) * light;
  pixels[index * 4 + 3] = alpha;
}

export function mixColours(from: number, to: number, share: number): number {
  let mixed = 0;
  for (let shift = 0; shift <= 16; shift += 8) {
    mixed |= (((from >> shift) & 0xff) * (1 - share) + ((to >> shift) & 0xff) * share) << shift;
  }
  return mixed;
}
