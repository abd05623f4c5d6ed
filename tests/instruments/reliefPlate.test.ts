import { afterEach, expect, test, vi } from 'vitest';
import { MINIMAP } from '../../src/content/instruments.ts';
import { ReliefPlate } from '../../src/ui/instruments/reliefPlate.ts';

afterEach(() => vi.unstubAllGlobals());

/** A relief of one pixel. `shownAt` paints it a shade, and returns the shade that the minimap shows. */
function rig() {
  const canvas = { getContext: () => ({ putImageData: ({ shade }) => Object.assign(canvas, { shade }) }) };
  vi.stubGlobal('document', { createElement: () => canvas });
  vi.stubGlobal('ImageData', function ImageData([shade]) {
    return { shade };
  });
  const takeRepainted = () => [{ x: 0, y: 0, size: 1 }];
  const relief = { width: 1, height: 1, pixels: [0], corner: { x: 0, y: 0 }, takeRepainted };
  const plate = new ReliefPlate(relief);
  const shownAt = (tick, shade) => {
    relief.pixels[0] = shade;
    return plate.patternAt(tick, { createPattern: ({ shade }) => shade });
  };
  return { relief, shownAt };
}

test('the minimap takes up changed ground only every few ticks', () => {
  const { shownAt } = rig();
  const due = MINIMAP.groundEveryTicks;
  expect([shownAt(0, 1), shownAt(due - 1, 2), shownAt(due, 3)]).toEqual([1, 1, 3]);
});

test('the minimap never shows the ground of the place that the tank has left', () => {
  const { relief, shownAt } = rig();
  shownAt(0, 1);
  relief.corner.x = 1024;
  expect([shownAt(1, 2), shownAt(2, 3)]).toEqual([2, 2]);
});
