import { Component, createRef, type JSX } from 'preact';
import { sameData } from '../../core/sameData.ts';
import { Icon, type IconName } from '../icon.tsx';
import { teamCss } from '../wording.ts';
import type { HudSignals, Mark, MarkSubject } from './hudState.ts';
import { crateName } from './newsWording.ts';
import { placedAt } from './placement.ts';

interface MarkLook {
  readonly name: string;
  readonly icon: IconName | null;
  readonly colour: string;
  readonly note?: string;
}

const TREMOR_LOOKS = {
  digging: { icon: 'dig', name: 'Digging', colour: 'var(--accent)' },
  engine: { icon: 'tremor', name: 'Engine', colour: 'var(--danger)' },
  lurker: { icon: 'exposed', name: 'Lurker', colour: 'var(--danger)' },
} as const;
const JEWEL_ORDERS = {
  ours: { home: 'Defend', carried: 'Stop the thief', dropped: 'Rescue' },
  theirs: { home: 'Take', carried: 'Escort', dropped: 'Take' },
} as const;

function depthNote(depthM: number): string | undefined {
  return depthM > 0 ? `${depthM} m down` : undefined;
}

function lookOf(subject: MarkSubject): MarkLook {
  switch (subject.kind) {
    case 'tremor':
      return TREMOR_LOOKS[subject.source];
    case 'pad':
      return { name: 'Repair', icon: 'repair', colour: 'var(--mend)' };
    case 'lesson':
      return { name: subject.label, icon: 'tap', colour: 'var(--accent)' };
    case 'home':
      return { name: 'Home', icon: 'capture', colour: 'var(--accent)' };
    case 'crate':
      return {
        name: crateName(subject.contents),
        icon: 'crate',
        colour: 'var(--paper)',
        note: depthNote(subject.depthM),
      };
    case 'core':
      return { name: subject.isOurs ? 'Defend' : 'Destroy', icon: 'core', colour: teamCss(subject.team) };
    case 'jewel': {
      const name = JEWEL_ORDERS[subject.isOurs ? 'ours' : 'theirs'][subject.state];
      const note = subject.returnS > 0 ? `${subject.returnS} s` : undefined;
      return { name, icon: 'jewel', colour: teamCss(subject.team), note };
    }
    case 'friend':
      return { name: subject.who.name, icon: null, colour: teamCss(subject.who.team), note: depthNote(subject.depthM) };
    case 'hull':
      return subject.enemy
        ? { name: subject.enemy.name, icon: null, colour: teamCss(subject.enemy.team) }
        : { name: 'Sentry', icon: 'sentry', colour: 'var(--paper)' };
  }
}

function Face({ mark }: { mark: Mark }): JSX.Element {
  const { subject, distanceM, doomed, arrowAngle } = mark;
  const { name, icon: ownIcon, note } = lookOf(subject);
  const icon = doomed ? 'charge' : ownIcon;
  const distance = distanceM !== null && `${subject.kind === 'tremor' ? 'about ' : ''}${distanceM} m`;
  const figures = <small>{[distance, note].filter(Boolean).join(' · ')}</small>;
  const health = 'healthShare' in subject && (
    <div class="bar">
      <i style={{ scale: `${subject.healthShare} 1` }} />
    </div>
  );
  if (arrowAngle !== null) {
    return (
      <div class="edge-arrow" data-kind={subject.kind}>
        <Icon name="pointer" />
        <span>
          {icon && <Icon name={icon} />} <small>{distance}</small>
        </span>
      </div>
    );
  }
  if (subject.kind === 'hull' || subject.kind === 'friend') {
    const isFriend = subject.kind === 'friend';
    return (
      <div
        class="mark"
        data-tracked={!isFriend && subject.tracked}
        data-friend={isFriend && !subject.who.isSelf}
        data-self={isFriend && subject.who.isSelf}
      >
        <span>
          {doomed && <Icon name="charge" />} {name} {figures}
        </span>
        {health}
      </div>
    );
  }
  return (
    <div
      class="spot"
      data-kind={subject.kind}
      style={subject.kind === 'tremor' ? { '--size': subject.size.toFixed(2) } : {}}
    >
      {icon && <Icon name={icon} />}
      <span>
        {name} {figures} {health}
      </span>
    </div>
  );
}

function hasSameFace(a: Mark, b: Mark): boolean {
  const isArrow = a.arrowAngle !== null;
  const isSameState = a.doomed === b.doomed && a.isCrowded === b.isCrowded && a.distanceM === b.distanceM;
  return isArrow === (b.arrowAngle !== null) && isSameState && sameData(a.subject, b.subject);
}

/** A mark moves in every frame and seldom changes otherwise, so it is moved without being drawn again. */
class Pin extends Component<{ mark: Mark }> {
  private readonly pin = createRef<HTMLDivElement>();
  private pointer: SVGElement | null = null;

  override shouldComponentUpdate({ mark }: { mark: Mark }): boolean {
    if (!hasSameFace(mark, this.props.mark)) return true;
    this.moveTo(mark);
    return false;
  }

  override componentDidMount(): void {
    this.componentDidUpdate();
  }

  override componentDidUpdate(): void {
    this.pointer = this.pin.current?.querySelector('.edge-arrow > .icon') ?? null;
    this.moveTo(this.props.mark);
  }

  override render({ mark }: { mark: Mark }): JSX.Element {
    const style = { '--team': mark.doomed ? 'var(--prey)' : lookOf(mark.subject).colour };
    return (
      <div ref={this.pin} class="pin" data-doomed={mark.doomed} data-crowded={mark.isCrowded} style={style}>
        <Face mark={mark} />
      </div>
    );
  }

  private moveTo({ at, arrowAngle }: Mark): void {
    (this.pin.current as HTMLElement).style.translate = placedAt(at).translate;
    if (this.pointer) this.pointer.style.rotate = `${arrowAngle?.toFixed(3)}rad`;
  }
}

/** Players who share a picture get one mark for each thing, and each tank of theirs is marked as its own player sees it. */
function merged(lists: readonly (readonly Mark[])[]): readonly Mark[] {
  if (lists.length === 1) return lists[0];
  const rank = ({ subject, doomed }: Mark): number =>
    subject.kind === 'friend' && subject.who.isSelf ? 2 : Number(doomed);
  const marks = lists.flat().map((mark) => ({ ...mark, distanceM: null }));
  return [...new Map(marks.sort((a, b) => rank(a) - rank(b)).map((mark) => [mark.key, mark])).values()];
}

/** Tanks, tremors and places to go: over the thing itself, or as an arrow toward it. */
export function Marks({ huds }: { huds: readonly HudSignals[] }): JSX.Element {
  return (
    <>
      {merged(huds.map((hud) => hud.marks.value)).map((mark) => (
        <Pin key={mark.key} mark={mark} />
      ))}
    </>
  );
}
