import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { GRAPHICS_PARTS, type Graphics, type GraphicsPart, QUALITIES } from '../content/quality.ts';
import { DEFAULT_SETTINGS, type Settings } from '../content/settings.ts';
import { hasPowerChanged, powerSource } from './powerSource.ts';
import { settingsRecord as record, type SettingChanges } from './settingsRecord.ts';

const stored = signal(record.read() ?? {});
const held = signal<SettingChanges>({});
const motionQuery = matchMedia('(prefers-reduced-motion: reduce)');
const prefersCalm = signal(motionQuery.matches);
motionQuery.addEventListener('change', ({ matches }) => {
  prefersCalm.value = matches;
});

/** A quality brings all its parts with it. */
function merged(base: SettingChanges, change: SettingChanges): SettingChanges {
  const graphics = { ...(change.quality ? {} : base.graphics), ...change.graphics };
  return { ...base, ...change, graphics, volumes: { ...base.volumes, ...change.volumes } };
}

/** As the player has them, whatever power saving makes of them. */
export const chosenSettings: ReadonlySignal<Settings> = computed(() => {
  const changes = merged(stored.value, held.value);
  return {
    ...DEFAULT_SETTINGS,
    reducedMotion: prefersCalm.value,
    reducedFlashing: prefersCalm.value,
    ...changes,
    graphics: { ...QUALITIES[changes.quality ?? DEFAULT_SETTINGS.quality].graphics, ...changes.graphics },
    volumes: { ...DEFAULT_SETTINGS.volumes, ...changes.volumes },
  };
});

export const isSavingPower: ReadonlySignal<boolean> = computed(() => {
  const { powerSaving } = chosenSettings.value;
  if (powerSaving !== 'auto') return powerSaving === 'on';
  // A link that names a quality gets it, until the charger is pulled out.
  if (held.value.quality && !hasPowerChanged.value) return false;
  return powerSource.value === 'battery' || powerSource.value === 'tablet';
});

/** The cheaper step of each part. */
function cheaperOf(a: Graphics, b: Graphics): Graphics {
  const parts = (Object.keys(GRAPHICS_PARTS) as GraphicsPart[]).map((part) => [
    part,
    Object.keys(GRAPHICS_PARTS[part].steps).find((step) => step === a[part] || step === b[part]),
  ]);
  return Object.fromEntries(parts);
}

/** Those in force. */
export const settings: ReadonlySignal<Settings> = computed(() => {
  const chosen = chosenSettings.value;
  if (!isSavingPower.value) return chosen;
  return { ...chosen, quality: 'saver', graphics: cheaperOf(chosen.graphics, QUALITIES.saver.graphics) };
});

/** Why changes aren't being stored, or null. */
export const settingsFault: ReadonlySignal<string | null> = record.fault;

export function changeSettings(change: SettingChanges): void {
  // A part is changed against the quality on show, so changing one adopts a quality that was only held.
  const adopted = change.graphics && held.value.quality ? { quality: held.value.quality, ...change } : change;
  batch(() => {
    held.value = Object.fromEntries(Object.entries(held.value).filter(([name]) => !(name in adopted)));
    stored.value = merged(stored.value, adopted);
  });
  record.write(stored.value);
}

export function followStoredSettings(): void {
  record.follow(() => {
    stored.value = record.read() ?? {};
  });
}

/** For what a link asks: it holds until the player changes that setting, and is never stored. */
export function holdForVisit(asked: Partial<Pick<Settings, 'quality' | 'camera'>>): void {
  held.value = asked;
}

export function resetSettings(): void {
  record.clear();
  batch(() => {
    held.value = {};
    stored.value = {};
  });
}
