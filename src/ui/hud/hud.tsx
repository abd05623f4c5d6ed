import type { JSX } from 'preact';
import type { ModeId } from '../../content/modes.ts';
import { Icon } from '../icon.tsx';
import type { InstrumentSignals } from '../instruments/feed.ts';
import { Instruments } from '../instruments/instruments.tsx';
import { ActionBar } from './actionBar.tsx';
import { DeathBanner, GoalBanner, IntroCard, Trophy } from './banners.tsx';
import { Crosshair, Strike } from './crosshair.tsx';
import { HealthBar } from './healthBar.tsx';
import { HintLine } from './hintLine.tsx';
import type { HudSignals } from './hudState.ts';
import { Marks } from './marks.tsx';
import { Clock, KillFeed, Scores } from './scoreboard.tsx';
import { Blows, Hurt } from './threats.tsx';
import { ThumbStick } from './thumbStick.tsx';

interface Props {
  readonly hud: HudSignals;
  readonly instruments: InstrumentSignals;
  readonly mode: ModeId;
  readonly onPause: () => void;
}

/** Each part reads its own signals, so this is drawn again only when the device changes. */
export function Hud({ hud, instruments, mode, onPause }: Props): JSX.Element {
  const device = hud.device.value;
  return (
    <div class={`hud by-${device}`}>
      <Hurt hud={hud} />
      <Marks hud={hud} />
      <Blows hud={hud} />
      <Strike hud={hud} />
      <Crosshair hud={hud} />
      <div class="hud-frame">
        <Scores hud={hud} />
        <Clock hud={hud} mode={mode} />
        <Instruments signals={instruments} />
        <KillFeed hud={hud} />
        <GoalBanner hud={hud} mode={mode} />
        <IntroCard hud={hud} />
        <Trophy hud={hud} />
        <DeathBanner hud={hud} />
        <HintLine hud={hud} />
        <HealthBar hud={hud} />
        <ActionBar hud={hud} />
        {/* A tap makes no click while another thumb is down. */}
        {device === 'touch' && (
          <button type="button" class="pause-button" aria-label="Pause" onPointerUp={onPause} onClick={onPause}>
            <Icon name="pause" />
          </button>
        )}
      </div>
      {device === 'touch' && <ThumbStick hud={hud} />}
    </div>
  );
}
