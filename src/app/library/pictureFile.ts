import type { Picture } from '../../formats/import/preview.ts';

/** For an `img`. A browser that can't write WebP writes PNG. */
export function pictureFile({ width, height, rgba }: Picture, type = 'image/webp'): Promise<Blob> {
  const canvas = new OffscreenCanvas(width, height);
  // Or it would be sent to the graphics card and back.
  canvas.getContext('2d', { willReadFrequently: true })?.putImageData(new ImageData(rgba, width, height), 0, 0);
  return canvas.convertToBlob({ type, quality: 0.88 });
}
