import type { JSX } from 'preact';
import { RECORDING, VIEWER } from '../../content/replays.ts';
import { TICKS_PER_S } from '../../content/units.ts';
import type { ReplayAction } from '../../input/replayControls.ts';
import { firstTickOf, type Recording } from '../../protocol/recording.ts';
import { CombatantName } from '../combatantName.tsx';
import type { IconName } from '../icon.tsx';
import { Tabs } from '../menu/fields.tsx';
import { IconButton } from '../menu/menuButton.tsx';
import { clockText, teamCss } from '../wording.ts';
import { REPLAY_CAMERAS, type ViewerDesk } from './viewerState.ts';

const FRACTIONS: Readonly<Record<number, string>> = { 0.125: '⅛', 0.25: '¼', 0.5: '½' };

interface Props {
  readonly desk: ViewerDesk;
  readonly battle: Recording;
}

export function timeAt(tick: number): string {
  return clockText(Math.floor(tick / TICKS_PER_S));
}

/** Each kill is a notch in its maker's colour, and each take-over a line. */
function Timeline({ desk, battle }: Props): JSX.Element {
  const { tick, reachedTick } = desk.state.value;
  const { endTick, kills, handovers, roster } = battle;
  const { checkTicks: step } = RECORDING;
  const firstTick = firstTickOf(battle);
  const steps = Math.ceil((endTick - firstTick) / step);
  const placeOf = (at: number): string => `${(100 * (at - firstTick)) / Math.max(1, endTick - firstTick)}%`;
  return (
    <div class="timeline">
      <b>{timeAt(tick)}</b>
      <div>
        <span aria-hidden="true">
          {kills.map(({ tick: at, by, victim }) => (
            <i key={`${at} ${victim}`} style={{ left: placeOf(at), '--team': teamCss(roster[by].team) }} />
          ))}
          {handovers.map(({ tick: at }) => (
            <i key={at} class="handover" style={{ left: placeOf(at) }} />
          ))}
        </span>
        <input
          type="range"
          class="slider"
          aria-label="Time"
          aria-valuetext={`${timeAt(tick)} of ${timeAt(endTick)}`}
          style={{ '--share': placeOf(reachedTick ?? tick) }}
          max={steps}
          value={Math.ceil((tick - firstTick) / step)}
          onInput={({ currentTarget }) => desk.seek(firstTick + step * currentTarget.valueAsNumber)}
        />
      </div>
      <small>{timeAt(endTick)}</small>
    </div>
  );
}

export function Transport({ desk, battle }: Props): JSX.Element {
  const { isPlaying, speed, camera, tank, tick, endTick } = desk.state.value;
  const button = (action: ReplayAction, icon: IconName, label: string, isSpent = false): JSX.Element => (
    <IconButton icon={icon} label={label} isSpent={isSpent} onPress={() => desk.act(action)} />
  );
  const [playIcon, playLabel] = isPlaying
    ? (['pause', 'Pause'] as const)
    : tick >= endTick
      ? (['restart', 'Watch again'] as const)
      : (['play', 'Play'] as const);
  return (
    <footer class="transport">
      <Timeline desk={desk} battle={battle} />
      <div class="playing">
        {button('back', 'skipBack', `Back ${VIEWER.skipS} seconds`)}
        {button('playOrPause', playIcon, playLabel)}
        {button('ahead', 'skipAhead', `Ahead ${VIEWER.skipS} seconds`)}
      </div>
      <div class="stepper speed">
        {button('slower', 'minus', 'Slower', speed === VIEWER.speeds[0])}
        <output aria-label="Speed">{FRACTIONS[speed] ?? speed}×</output>
        {button('faster', 'plus', 'Faster', speed === VIEWER.speeds.at(-1))}
      </div>
      <div class="stepper followed">
        {button('lastTank', 'back', 'Previous tank')}
        <output aria-label="Tank">
          <CombatantName who={tank} />
        </output>
        {button('nextTank', 'next', 'Next tank')}
      </div>
      <Tabs label="Camera" value={camera} options={REPLAY_CAMERAS} onChange={(id) => desk.useCamera(id)} />
    </footer>
  );
}
