import { effect, type ReadonlySignal } from '@preact/signals';
import { ALLOWANCES } from '../../content/power.ts';
import { FramePacer } from '../../platform/framePacer.ts';
import { watchPresence } from '../../platform/presence.ts';
import { settings } from '../../platform/settings.ts';
import type { OpenPreview } from '../../ui/garage/turningTank.tsx';

/** The turntable stops after this long without a touch, a key or the mouse. */
const REST_AFTER_S = 30;

/** Keeps the renderer out of the title's first load, and an unwatched garage from drawing. */
export function previewOpener(isClockManual: boolean, fail: (error: unknown) => void): OpenPreview {
  let isWatched: ReadonlySignal<boolean> | undefined;
  return (canvas, closed, onOpen) => {
    import('../../render/garage/tankPreview.ts')
      .then(({ TankPreview }) => {
        if (closed.aborted) return;
        const pacer = new FramePacer(
          (_, nowS) => preview.draw(nowS),
          () => ALLOWANCES[settings.peek().quality].capFps,
        );
        const preview = new TankPreview(canvas, () => pacer.drawOnce());
        const resizing = new ResizeObserver(() => preview.resize());
        resizing.observe(canvas);
        const unwatch = effect(() => {
          isWatched ??= watchPresence(REST_AFTER_S);
          preview.isStill = isClockManual || settings.value.reducedMotion || !isWatched.value;
          if (preview.isStill) pacer.drawOnce();
          else pacer.run();
          return () => pacer.stop();
        });
        closed.addEventListener('abort', () => {
          unwatch();
          resizing.disconnect();
          preview.dispose();
        });
        onOpen(preview);
      })
      .catch(fail);
  };
}
