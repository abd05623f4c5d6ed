import type { JSX } from 'preact';
import spriteUrl from '../../assets/icons.svg?no-inline';
import type { ToolId } from '../content/tools.ts';
import type { DamageCause } from '../protocol/event.ts';

/** The ids in assets/icons.svg. */
export type IconName =
  | DamageCause
  | ToolId
  | ('fire' | 'dig' | 'build' | 'tremor' | 'repair' | 'exposed' | 'dugIn')
  | ('health' | 'warning' | 'arrow' | 'pointer')
  | ('pause' | 'play' | 'restart' | 'leave' | 'heightmap')
  | ('mouse' | 'click' | 'stick' | 'drag' | 'tap');

/** `angle` turns it clockwise, in radians. */
export function Icon({ name, angle }: { name: IconName; angle?: number }): JSX.Element {
  return (
    <svg class="icon" aria-hidden="true" style={{ rotate: `${angle ?? 0}rad` }}>
      <use href={`${spriteUrl}#${name}`} />
    </svg>
  );
}
