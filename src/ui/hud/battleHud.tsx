import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { ModeId } from '../../content/modes.ts';
import type { InstrumentSignals } from '../instruments/feed.ts';
import { Cutaway, Minimap } from '../instruments/instruments.tsx';
import { teamCss } from '../wording.ts';
import { ActionBar } from './actionBar.tsx';
import { GoalBanner, IntroCard, NewsBanner, Trophy } from './banners.tsx';
import { Crosshair, Strike } from './crosshair.tsx';
import { DeathBanner, KitPicker, Watching } from './downtime.tsx';
import { HintLine } from './hintLine.tsx';
import type { Combatant, HudSignals } from './hudState.ts';
import { KillCamFrame } from './killCamFrame.tsx';
import { Marks } from './marks.tsx';
import { HudTally, KillFeed, Scores } from './scoreboard.tsx';
import { Blows, Hurt } from './threats.tsx';
import { PauseButton, ThumbStick } from './touchParts.tsx';
import { Vitals } from './vitals.tsx';

type Area = Readonly<Record<'x' | 'y' | 'width' | 'height', number>>;

export interface HudLayout {
  /** Each player's picture, from 0 to 1. */
  readonly panes: readonly Area[];
  /** They all look at one picture. */
  readonly isShared: boolean;
}

interface SeatDisplay {
  readonly who: Combatant;
  readonly hud: HudSignals;
  readonly instruments: InstrumentSignals;
  readonly isInKillCam: ReadonlySignal<boolean>;
}

/** All that the HUDs of one battle show. */
export interface HudDisplay {
  readonly mode: ModeId;
  readonly layout: ReadonlySignal<HudLayout>;
  readonly seats: readonly SeatDisplay[];
}

interface Props {
  readonly display: HudDisplay;
  readonly onPause: () => void;
}

function areaStyle({ x, y, width, height }: Area): Record<string, string> {
  return { left: `${100 * x}%`, top: `${100 * y}%`, width: `${100 * width}%`, height: `${100 * height}%` };
}

/** What is the same for all who look at one picture. */
function MatchPanels({ seat: { hud, instruments }, mode }: { seat: SeatDisplay; mode: ModeId }): JSX.Element {
  return (
    <>
      <Scores hud={hud} />
      <HudTally hud={hud} mode={mode} />
      <Minimap signals={instruments} />
      <KillFeed hud={hud} />
      <GoalBanner hud={hud} mode={mode} />
    </>
  );
}

/** `isNamed` where there are several players, who have to find their own. */
function CrewPanels({ seat, isNamed }: { seat: SeatDisplay; isNamed: boolean }): JSX.Element {
  const { hud, instruments, who } = seat;
  return (
    <>
      <Cutaway signals={instruments} />
      <NewsBanner hud={hud} />
      <IntroCard hud={hud} />
      <Trophy hud={hud} />
      <DeathBanner hud={hud} />
      <Watching hud={hud} />
      <KitPicker hud={hud} />
      <HintLine hud={hud} />
      <Vitals hud={hud} who={isNamed ? who : null} />
      <ActionBar hud={hud} />
    </>
  );
}

/** Each part reads its own signals, so this is drawn again only when the device or the layout changes. */
function PaneHud({ display, onPause, player }: Props & { player: number }): JSX.Element {
  const { seats, mode, layout } = display;
  const seat = seats[player];
  const { hud } = seat;
  const device = hud.device.value;
  return (
    <div class="pane" data-split={seats.length > 1} style={areaStyle(layout.value.panes[player])}>
      {seat.isInKillCam.value && <KillCamFrame hud={hud} />}
      <Hurt hud={hud} />
      <Marks huds={[hud]} />
      <Blows hud={hud} />
      <Strike hud={hud} />
      <Crosshair hud={hud} tag={null} />
      <div class={`hud by-${device}`} data-overhead={hud.isOverhead.value}>
        <div class="hud-frame">
          <MatchPanels seat={seat} mode={mode} />
          <CrewPanels seat={seat} isNamed={seats.length > 1} />
          <PauseButton hud={hud} onPause={onPause} />
        </div>
      </div>
      <ThumbStick hud={hud} />
    </div>
  );
}

/** One picture for all: the match's panels once, and a dock for each player along the bottom. */
function SharedHud({ display: { seats, mode }, onPause }: Props): JSX.Element {
  return (
    <div class="pane">
      <Marks huds={seats.map(({ hud }) => hud)} />
      {seats.map(({ hud, who }, player) => (
        <div key={who.id} style={{ '--team': teamCss(who.team) }}>
          <Blows hud={hud} />
          <Crosshair hud={hud} tag={player + 1} />
          <ThumbStick hud={hud} />
        </div>
      ))}
      <div class="hud">
        <div class="hud-frame">
          <MatchPanels seat={seats[0]} mode={mode} />
          {seats.map(({ hud, who }) => (
            <PauseButton key={who.id} hud={hud} onPause={onPause} />
          ))}
        </div>
      </div>
      {seats.map((seat, player) => (
        <div
          key={seat.who.id}
          class="pane dock"
          style={areaStyle({ x: player / seats.length, y: 0, width: 1 / seats.length, height: 1 })}
        >
          <div class={`hud by-${seat.hud.device.value}`}>
            <div class="hud-frame">
              <CrewPanels seat={seat} isNamed />
            </div>
          </div>
        </div>
      ))}
    </div>
  );
}

export function BattleHud(props: Props): JSX.Element {
  const { seats, layout } = props.display;
  if (layout.value.isShared) return <SharedHud {...props} />;
  return (
    <>
      {seats.map(({ who }, player) => (
        <PaneHud key={who.id} {...props} player={player} />
      ))}
    </>
  );
}
