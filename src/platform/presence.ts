import { type ReadonlySignal, signal } from '@preact/signals';

/** A gamepad shows by the focus that it moves. */
const SIGNS_OF_LIFE = ['pointermove', 'pointerdown', 'keydown', 'focusin', 'visibilitychange'];

/** True while the page is in view and somebody has used it within `patienceS`. */
export function watchPresence(patienceS: number): ReadonlySignal<boolean> {
  const isPresent = signal(false);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const notice = (): void => {
    isPresent.value = !document.hidden;
    clearTimeout(timer);
    timer = setTimeout(() => {
      isPresent.value = false;
    }, patienceS * 1000);
  };
  for (const type of SIGNS_OF_LIFE) document.addEventListener(type, notice, { passive: true });
  notice();
  return isPresent;
}
