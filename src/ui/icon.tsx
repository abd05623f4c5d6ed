import type { JSX } from 'preact';
import spriteUrl from '../../assets/icons.svg?no-inline';
import type { ModeId } from '../content/modes.ts';
import type { DriveId, HullId } from '../content/parts.ts';
import type { ToolId } from '../content/tools.ts';
import type { DamageCause } from '../protocol/event.ts';

/** The ids in assets/icons.svg. */
export type IconName =
  | DamageCause
  | (ToolId | HullId | DriveId | ModeId)
  | ('crate' | 'core' | 'jewel' | 'energy' | 'tide' | 'supplies' | 'money' | 'trophy')
  | ('gamepad' | 'keyboard' | 'gear' | 'users' | 'link' | 'sun' | 'moon' | 'volume' | 'dice')
  | ('check' | 'close' | 'plus' | 'minus' | 'back' | 'next' | 'hurry')
  | ('fire' | 'dig' | 'build' | 'tremor' | 'repair' | 'exposed' | 'dugIn')
  | ('raise' | 'lower' | 'smooth' | 'flatten' | 'noise' | 'erode' | 'add' | 'carve' | 'paint')
  | ('path' | 'road' | 'river' | 'tunnel' | 'stamp' | 'scatter' | 'marker' | 'sphere' | 'box' | 'cylinder')
  | ('select' | 'copy' | 'paste' | 'move' | 'turn' | 'erase' | 'undo' | 'redo' | 'mirror')
  | ('hand' | 'cutaway' | 'fly' | 'frame' | 'survey' | 'sliders' | 'help' | 'menu')
  | ('health' | 'warning' | 'arrow' | 'pointer')
  | ('pause' | 'play' | 'restart' | 'leave' | 'heightmap')
  | ('maps' | 'pencil' | 'download' | 'upload' | 'more' | 'picture')
  | ('replay' | 'skipBack' | 'skipAhead')
  | ('mouse' | 'click' | 'stick' | 'drag' | 'tap');

/** `angle` turns it clockwise, in radians. */
export function Icon({ name, angle }: { name: IconName; angle?: number }): JSX.Element {
  return (
    <svg class="icon" aria-hidden="true" style={{ rotate: `${angle ?? 0}rad` }}>
      <use href={`${spriteUrl}#${name}`} />
    </svg>
  );
}
