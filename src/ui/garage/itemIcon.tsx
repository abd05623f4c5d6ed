import type { JSX } from 'preact';
import type { DrillId, ModuleId, TurretId } from '../../content/parts.ts';
import type { ArmourFacing } from '../../content/tank.ts';
import type { Item } from '../../rules/loadout.ts';
import { Icon } from '../icon.tsx';

const FROM_ABOVE = 'M8 7h8v12H8zM12 13V5';
const FROM_THE_SIDE = 'M4 12h16l-2 4H6zM9 12V9h6v3m0-2h6';
const BIT = 'M7 5l15 7-15 7zM7 9H2v6h5';

/** What only the garage draws, 24 units square: an outline, and a part that is filled. */
const DRAWINGS: Readonly<Record<TurretId | DrillId | ModuleId | ArmourFacing, readonly [string, string?]>> = {
  standard: ['M2 18h15M14 12h8', 'M4 15v-2a4 4 0 0 1 4-4h3a4 4 0 0 1 4 4v2z'],
  swift: ['M13 11h9M3 17c3 4 11 4 14 0m0 3.5V17h-3.5', 'M5 13l2-4h6l1 4z'],
  reactor: ['M2 20h16M16 13h6M3 17v-5a6.5 6.5 0 0 1 13 0v5z', 'M10.5 8.5 8 12h3l-2 3z'],
  bastion: ['M2 20h16M17 12h5', 'M2 17l2-10h11l3 10z'],
  auger: [`${BIT}m3 2.5 3-9.5m2 7.5 2-5.5`],
  ripper: ['M7 9H2v6h5', 'M7 4l3 3 2-1.5 2 3.5 2.5-1 5.5 4-5.5 4-2.5-1-2 3.5-2-1.5-3 3z'],
  diamond: ['M7 4h10l5 6-10 11L2 10zM2 10h20M9 4l-1 6 4 11 4-11-1-6'],
  whisper: ['M6 8l11 4-11 4zM6 12H2M14 5c2 0 4 1 5.5 2.5M14 19c2 0 4-1 5.5-2.5M22 12h.1'],
  engine: ['M4 10h3l2-2h7l2 3h3v6h-3l-2 2H9l-2-3H4zM1.5 10v6M10 4.5h6M13 4.5V8'],
  battery: ['M2 7h17v10H2zM22 10.5v3', 'M5.5 10.5h2v3h-2zm5.5 0h2v3h-2z'],
  dynamo: ['M21 12a9 9 0 1 1-3-6.7M18.5 1.5v4h-4', 'M13 8l-3.5 4.5h5L11 17z'],
  loader: ['M3 21h18M10 17V9l2-4 2 4v8zM17 17V9l2-4 2 4v8z', 'M3 17V9l2-4 2 4v8z'],
  hopper: ['M3 10h18l-6 8v3H9v-3z', 'M7 7l3-3 3 2 2-1 2 2z'],
  ears: ['M6 9a6 6 0 0 1 12 0c0 4-4 5-4 9a3.5 3.5 0 0 1-7 0M10 9a2 2 0 0 1 4 0c0 2-2 2.5-3 4'],
  workshop: ['M21 6.5a5.5 5.5 0 0 1-7.5 6L6 20a2 2 0 0 1-3-3l7.5-7.5A5.5 5.5 0 0 1 17 2.5L14 6l3.5 3.5z'],
  front: ['M8 9h8v12H8zM12 16v-4', 'M5 6l7-4 7 4-7-2z'],
  side: [FROM_ABOVE, 'M3 7h1.5v12H3zm16.5 0H21v12h-1.5z'],
  rear: ['M8 4h8v12H8zM12 10V2', 'M5.5 19.5h13V21h-13z'],
  top: [FROM_THE_SIDE, 'M4 4h16v1.5H4z'],
  belly: [FROM_THE_SIDE, 'M4 19.5h16V21H4z'],
};

export function ItemIcon({ item }: { item: Item }): JSX.Element {
  if (item.kind === 'weapon' || item.kind === 'tool' || item.kind === 'hull' || item.kind === 'drive')
    return <Icon name={item.id} />;
  const [outline, filled] = DRAWINGS[item.id];
  return (
    <svg class="icon" aria-hidden="true" viewBox="0 0 24 24">
      <path d={outline} />
      <path d={filled} fill="currentColor" />
    </svg>
  );
}
