import { menuSound } from '../../audio/menuSound.ts';
import { settings } from '../../platform/settings.ts';

type SoundName = Parameters<typeof menuSound>[0];

function soundOf(button: HTMLElement): SoundName {
  if (button.ariaDisabled === 'true') return 'refuse';
  if (button.dataset.sound) return button.dataset.sound as SoundName;
  return button.matches('.button') ? 'select' : 'toggle';
}

/** Gives every control on every menu its sound. A button names an unusual one in `data-sound`. */
export function soundMenus(): void {
  const play = (name: SoundName): void => menuSound(name, settings.value.volumes);
  const inMenu = (target: EventTarget | null, selector: string): HTMLElement | null =>
    target instanceof Element ? target.closest<HTMLElement>(`.screen ${selector}`) : null;
  // On the way down, before the button has acted and perhaps gone.
  const early = { capture: true };
  document.addEventListener(
    'click',
    ({ target }) => {
      const button = inMenu(target, 'button');
      if (button) play(soundOf(button));
    },
    early,
  );
  document.addEventListener(
    'keydown',
    ({ code, repeat, target }) => code === 'Escape' && !repeat && inMenu(target, '*') && play('back'),
    early,
  );
  document.addEventListener('input', ({ target }) => inMenu(target, '.slider') && play('move'));
  document.addEventListener(
    'focusin',
    ({ target, relatedTarget }) => relatedTarget && inMenu(target, ':focus-visible') && play('move'),
  );
}
