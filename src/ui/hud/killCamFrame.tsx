import type { JSX } from 'preact';
import { Icon } from '../icon.tsx';
import { Prompt } from '../prompt.tsx';
import type { HudPart } from './hudState.ts';

/** The bars of a kill cam. Fire skips it, and so does a touch on its button. */
export function KillCamFrame({ hud }: HudPart): JSX.Element {
  const device = hud.device.value;
  return (
    <div class="kill-cam">
      <p class="caption">
        <Icon name="replay" /> Kill cam
      </p>
      <p data-button="fire">
        {device !== 'touch' && <Prompt control="fire" device={device} />} Skip <Icon name="hurry" />
      </p>
    </div>
  );
}
