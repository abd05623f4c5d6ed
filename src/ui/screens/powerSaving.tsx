import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { POWER_SAVING_NAMES } from '../../content/power.ts';
import { powerOffer } from '../../platform/powerOffer.ts';
import { powerSource } from '../../platform/powerSource.ts';
import { changeSettings, isSavingPower, settings } from '../../platform/settings.ts';
import { Choice } from '../menu/fields.tsx';
import { IconButton, MenuButton } from '../menu/menuButton.tsx';

const AUTO_NOTES = {
  charger: 'Plugged in. It starts when you unplug.',
  battery: 'On battery.',
  tablet: 'Tablets start with it on.',
  unknown: 'This browser doesn’t say when you unplug.',
} as const;

export function PowerSavingChoice(): JSX.Element {
  const { powerSaving } = settings.value;
  const notes = [
    powerSaving === 'auto' && AUTO_NOTES[powerSource.value],
    isSavingPower.value && 'Saver picture, at 30 frames a second.',
  ];
  return (
    <div class="power-saving">
      <Choice
        label="Power saving"
        options={POWER_SAVING_NAMES}
        value={powerSaving}
        onChange={(id) => changeSettings({ powerSaving: id })}
      />
      <small>{notes.filter(Boolean).join(' ') || 'Your chosen picture, at the display’s rate.'}</small>
    </div>
  );
}

/** Shown once, where the browser won't say whether there is a battery. */
export function PowerOffer(): JSX.Element | null {
  const [isOpen, setOpen] = useState(() => !powerOffer.read()?.wasShown);
  const isShown = isOpen && powerSource.value === 'unknown' && settings.value.powerSaving === 'auto';
  useEffect(() => {
    if (isShown) powerOffer.write({ wasShown: true });
  }, [isShown]);
  if (!isShown) return null;
  return (
    <div class="power-offer">
      <MenuButton icon="energy" note="For a laptop on battery" onPress={() => changeSettings({ powerSaving: 'on' })}>
        Save power
      </MenuButton>
      <IconButton icon="close" label="No, thanks" onPress={() => setOpen(false)} />
    </div>
  );
}
