import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { MODES } from '../../content/modes.ts';
import { connectedPads } from '../../input/gamepads.ts';
import type { Recording } from '../../protocol/recording.ts';
import { CombatantName } from '../combatantName.tsx';
import { TallyBoard } from '../hud/scoreboard.tsx';
import { IconButton, MenuButton } from '../menu/menuButton.tsx';
import { Notice } from '../menu/menuPage.tsx';
import { teamCss } from '../wording.ts';
import { Transport, timeAt } from './transport.tsx';
import type { ViewerDesk } from './viewerState.ts';

const KEY_HINTS = {
  Space: 'Pause',
  '← →': 'Skip',
  '↑ ↓': 'Speed',
  ', .': 'Tank',
  C: 'Camera',
  'WASD QE RF': 'Move',
  T: 'Take over',
  H: 'Hide',
};
const PAD_HINTS = { X: 'Pause', 'LB RB': 'Skip', Y: 'Camera', 'Sticks LT RT': 'Move', 'D-pad A': 'Buttons' };

interface Rounds {
  readonly at: number;
  readonly count: number;
  readonly onChange: (round: number) => void;
}

interface Props {
  readonly desk: ViewerDesk;
  readonly battle: Recording;
  readonly mapName: string;
  readonly hasOtherRules: boolean;
  readonly rounds: Rounds;
  readonly onExport: () => void;
}

function Tags({ desk: { tags, combatants } }: { desk: ViewerDesk }): JSX.Element {
  return (
    <div class="tank-tags" aria-hidden="true">
      {tags.value.map(({ id, at, health }) => (
        <span
          key={id}
          style={{
            translate: `${100 * at.x}cqw ${100 * at.y}cqh`,
            '--team': teamCss(combatants[id].team),
            '--health': `${health}%`,
          }}
        >
          <b>{combatants[id].name}</b>
        </span>
      ))}
    </div>
  );
}

function RoundPicker({ at, count, onChange }: Rounds): JSX.Element {
  return (
    <div class="stepper">
      <IconButton icon="back" label="Previous round" isSpent={at === 0} onPress={() => onChange(at - 1)} />
      <output>Round {at + 1}</output>
      <IconButton icon="next" label="Next round" isSpent={at === count - 1} onPress={() => onChange(at + 1)} />
    </div>
  );
}

function warningOf(hasOtherRules: boolean, strayedAt: number | null): string | null {
  const cause = hasOtherRules ? 'This was recorded by a version of Overburden with other rules. ' : '';
  if (strayedAt !== null)
    return `${cause}After ${timeAt(strayedAt)} it no longer plays as recorded, so it stops there.`;
  return hasOtherRules ? `${cause}It is shown only for as long as it still plays as recorded.` : null;
}

export function ReplayScreen({ desk, battle, mapName, hasOtherRules, rounds, onExport }: Props): JSX.Element {
  const { tank, canTakeOver, scores, tally, headline, endTick, reachedTick } = desk.state.value;
  const hints = connectedPads.value.length > 0 ? PAD_HINTS : KEY_HINTS;
  useLayoutEffect(() => {
    document.querySelector<HTMLElement>('.playing > :nth-child(2)')?.focus();
  }, []);
  return (
    <section class="screen replay" aria-label="Replay" data-bare={desk.isBare.value}>
      <Tags desk={desk} />
      <header>
        <MenuButton icon="back" sound="back" onPress={() => desk.act('leave')}>
          Back
        </MenuButton>
        <div class="replay-title">
          <p class="caption">Replay · {MODES[battle.mode].name}</p>
          <h1>{mapName}</h1>
        </div>
        {rounds.count > 1 && <RoundPicker {...rounds} />}
        <IconButton icon="download" label="Export" onPress={onExport} />
        {canTakeOver && (
          <MenuButton icon="stick" primary sound="start" note={tank.name} onPress={() => desk.act('takeOver')}>
            Take over
          </MenuButton>
        )}
      </header>
      <ol class="replay-scores" aria-label="Standings">
        {scores.map((row) => (
          <li key={row.id} class={row.isSelf ? 'self' : undefined}>
            <CombatantName who={row} /> <b>{row.score}</b>
          </li>
        ))}
      </ol>
      <div class="replay-news">
        {tally.sides.length > 0 && <TallyBoard tally={tally} mode={battle.mode} />}
        <Notice text={warningOf(hasOtherRules, endTick < battle.endTick ? endTick : null)} />
        <p role="status">{reachedTick === null ? headline : `Winding on… ${timeAt(reachedTick)}`}</p>
      </div>
      <p class="replay-hints" data-pad={hints === PAD_HINTS}>
        {Object.entries(hints).map(([keys, does]) => (
          <span key={keys}>
            <kbd>{keys}</kbd> {does}
          </span>
        ))}
      </p>
      <Transport desk={desk} battle={battle} />
    </section>
  );
}
