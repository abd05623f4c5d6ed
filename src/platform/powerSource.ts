import { batch, type ReadonlySignal, signal } from '@preact/signals';

/** Only Chromium tells, and only in a secure context. Elsewhere the kind of device is all there is to go by. */
type PowerSource = 'charger' | 'battery' | 'tablet' | 'unknown';

interface Battery extends EventTarget {
  readonly charging: boolean;
}

const browser: Partial<Navigator & { getBattery(): Promise<Battery> }> = globalThis.navigator ?? {};

/** An iPad with a trackpad has a fine pointer and calls itself a Mac, but no Mac has a touch screen. */
function guess(): PowerSource {
  const hasTouch = (browser.maxTouchPoints ?? 0) > 0;
  return hasTouch && (matchMedia('(pointer: coarse)').matches || browser.platform === 'MacIntel')
    ? 'tablet'
    : 'unknown';
}

const source = signal<PowerSource>(browser.getBattery ? 'charger' : guess());
const hasChanged = signal(false);

export const powerSource: ReadonlySignal<PowerSource> = source;
/** The charger has been plugged in or pulled out during this visit. */
export const hasPowerChanged: ReadonlySignal<boolean> = hasChanged;

browser.getBattery?.().then(
  (battery) => {
    const follow = (event?: Event): void =>
      batch(() => {
        source.value = battery.charging ? 'charger' : 'battery';
        hasChanged.value = event !== undefined;
      });
    battery.addEventListener('chargingchange', follow);
    follow();
  },
  // A frame's permissions can forbid it.
  () => {
    source.value = guess();
  },
);
