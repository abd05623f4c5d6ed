import type { JSX } from 'preact';
import { Icon } from '../icon.tsx';
import { Prompt, type Prompted } from '../prompt.tsx';
import { REFUSALS } from '../wording.ts';
import type { Hint, HudPart } from './hudState.ts';

interface Wording {
  /** Without one, the hint is a warning. */
  readonly control?: Prompted;
  readonly text: string;
  readonly aside?: string;
}

const SLOPE_ADVICE = { down: 'look up to level out', level: 'look down or up to slope', up: 'look down to level out' };

function wordingOf(hint: Hint): Wording {
  switch (hint.kind) {
    case 'drowning':
      return { text: 'Drowning! Get to shallow water' };
    case 'refused':
      return { text: REFUSALS[hint.refusal] };
    case 'offer':
      return { control: 'build', text: 'Bridge the gap', aside: `${hint.cost} earth` };
    case 'building':
      return { control: 'build', text: `Let go to build a ${hint.structure}`, aside: `${hint.cost} earth` };
    case 'layingSlabs':
      return { control: 'build', text: 'Laying slabs', aside: 'keep driving' };
    case 'digging':
      return { control: 'dig', text: `Digging ${hint.slope}`, aside: SLOPE_ADVICE[hint.slope] };
    case 'stuck':
      return { control: 'dig', text: 'Dig your way through' };
    case 'lobOverCover':
      return { control: 'nextItem', text: 'The mortar lobs over cover' };
    case 'track':
      return { control: 'nextTarget', text: 'Pick an enemy to track it' };
    case 'captureMouse':
      return { control: 'fire', text: 'Click to look around freely' };
  }
}

export function HintLine({ hud }: HudPart): JSX.Element | null {
  const hint = hud.hint.value;
  if (!hint) return null;
  const { control, text, aside } = wordingOf(hint);
  return (
    <p class="hint" data-kind={hint.kind}>
      {control ? <Prompt control={control} device={hud.device.value} /> : <Icon name="warning" />}
      {text}
      {aside && <small>{aside}</small>}
    </p>
  );
}
