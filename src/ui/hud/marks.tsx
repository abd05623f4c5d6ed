import type { JSX } from 'preact';
import { Icon, type IconName } from '../icon.tsx';
import { teamCss } from '../wording.ts';
import type { HudPart, Mark, MarkSubject } from './hudState.ts';
import { placedAt } from './placement.ts';

const TREMOR_LOOKS = {
  digging: { icon: 'dig', name: 'Digging', colour: 'var(--accent)' },
  engine: { icon: 'tremor', name: 'Engine', colour: 'var(--danger)' },
  lurker: { icon: 'exposed', name: 'Lurker', colour: 'var(--danger)' },
} as const;

function lookOf(subject: MarkSubject): { name: string; icon: IconName | null; colour: string } {
  if (subject.kind === 'tremor') return TREMOR_LOOKS[subject.source];
  if (subject.kind === 'pad') return { name: 'Repair', icon: 'repair', colour: 'var(--mend)' };
  const { enemy } = subject;
  return enemy
    ? { name: enemy.name, icon: null, colour: teamCss(enemy.team) }
    : { name: 'Sentry', icon: 'sentry', colour: 'var(--paper)' };
}

function Face({ mark }: { mark: Mark }): JSX.Element {
  const { subject, distanceM, doomed, arrowAngle } = mark;
  const { name, icon: ownIcon } = lookOf(subject);
  const icon = doomed ? 'charge' : ownIcon;
  const distance = distanceM !== null && <small>{`${subject.kind === 'tremor' ? 'about ' : ''}${distanceM} m`}</small>;
  if (arrowAngle !== null) {
    return (
      <div class="edge-arrow">
        <Icon name="pointer" angle={arrowAngle} />
        <span>
          {icon && <Icon name={icon} />} {distance}
        </span>
      </div>
    );
  }
  if (subject.kind === 'hull') {
    return (
      <div class="mark" data-tracked={subject.tracked}>
        <span>
          {doomed && <Icon name="charge" />} {name} {distance}
        </span>
        <div class="bar">
          <i style={{ scale: `${subject.healthShare} 1` }} />
        </div>
      </div>
    );
  }
  return (
    <div class={`spot ${subject.kind}`} style={subject.kind === 'tremor' ? { '--size': subject.size.toFixed(2) } : {}}>
      {icon && <Icon name={icon} />}
      <span>
        {name} {distance}
      </span>
    </div>
  );
}

/** Enemies, sentries, tremors and the nearest pad: over the thing itself, or as an arrow toward it. */
export function Marks({ hud }: HudPart): JSX.Element {
  return (
    <>
      {hud.marks.value.map((mark) => (
        <div
          key={mark.key}
          class="pin"
          data-doomed={mark.doomed}
          style={{ ...placedAt(mark.at), '--team': mark.doomed ? 'var(--prey)' : lookOf(mark.subject).colour }}
        >
          <Face mark={mark} />
        </div>
      ))}
    </>
  );
}
