import { effect, type ReadonlySignal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Pen } from './pen.ts';

/** The pen's units are CSS pixels. */
export interface Painter<Reading> {
  paint(pen: Pen, reading: Reading, widthPx: number): void;
}

interface Props<Reading> {
  readonly reading: ReadonlySignal<Reading | null>;
  readonly painter: new () => Painter<Reading>;
}

/** Takes its size from CSS, has a pixel for each of the screen's, and is painted when the reading or the size changes. */
export function InstrumentCanvas<Reading>({ reading, painter: NewPainter }: Props<Reading>): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    const pen = canvas.getContext('2d') as Pen;
    const painter = new NewPainter();
    const box = signal<DOMRectReadOnly | null>(null);
    const observer = new ResizeObserver(([{ contentRect }]) => {
      box.value = contentRect;
    });
    observer.observe(canvas);
    const stopPainting = effect(() => {
      if (!box.value?.width || !reading.value) return;
      const width = Math.round(box.value.width * devicePixelRatio);
      const height = Math.round(box.value.height * devicePixelRatio);
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      pen.clearRect(0, 0, width, height);
      pen.save();
      pen.scale(width / box.value.width, height / box.value.height);
      pen.lineJoin = 'round';
      painter.paint(pen, reading.value, box.value.width);
      pen.restore();
    });
    return () => {
      observer.disconnect();
      stopPainting();
    };
  }, [reading, NewPainter]);
  return <canvas ref={ref} />;
}
