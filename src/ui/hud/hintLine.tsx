import type { JSX } from 'preact';
import { Icon } from '../icon.tsx';
import { Prompt } from '../prompt.tsx';
import { hintWording } from './hintWording.ts';
import type { HudPart } from './hudState.ts';

export function HintLine({ hud }: HudPart): JSX.Element | null {
  const hint = hud.hint.value;
  if (!hint) return null;
  const device = hud.device.value;
  const { controls, text, aside, tone } = hintWording(hint, device, hud.isOverhead.value);
  return (
    <p class="hint" data-kind={hint.kind} data-tone={tone} data-low={hud.isHintLow.value}>
      {(tone === 'warning' || tone === 'alarm') && <Icon name="warning" />}
      {controls?.map((control, index) => (
        <Prompt key={index} control={control} device={device} bar={hud.items.value.map(({ id }) => id)} />
      ))}
      {text}
      {aside && <small>{aside}</small>}
    </p>
  );
}
