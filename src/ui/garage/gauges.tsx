import type { JSX } from 'preact';
import { BUILDING } from '../../content/earthworks.ts';
import type { Loadout } from '../../content/kits.ts';
import { MATERIALS } from '../../content/materials.ts';
import { LOADING } from '../../content/parts.ts';
import { type ArmourFacing, FULL_HEALTH } from '../../content/tank.ts';
import { WEAPONS } from '../../content/weapons.ts';
import { type Figures, figuresOf } from '../../rules/figures.ts';
import { firepowerOf } from '../../rules/firepower.ts';

const KPH_PER_MPS = 3.6;
const DECK_SPAN_M = MATERIALS.decking.strength * BUILDING.deckThicknessM;

interface Gauge {
  readonly label: string;
  /** What fills the bar. */
  readonly full: number;
  readonly digits?: number;
  readonly unit?: string;
  /** More of it is worse, and the bar has a notch where it begins to tell. */
  readonly notch?: number;
  read(figures: Figures, loadout: Loadout): number;
}

function protection(label: string, facing: ArmourFacing): Gauge {
  return {
    label,
    full: 11,
    digits: 1,
    read: ({ weakness }) => FULL_HEALTH / WEAPONS.cannon.hitDamage / weakness[facing],
  };
}

const GROUPS: Readonly<Record<string, readonly Gauge[]>> = {
  Attack: [
    { label: 'Firepower', full: 70, read: (_, loadout) => firepowerOf(loadout) },
    { label: 'Energy', full: 300, read: ({ maxEnergy }) => maxEnergy },
    { label: 'Recharge', full: 20, digits: 1, unit: '/s', read: ({ energyPerS }) => energyPerS },
  ],
  'Cannon hits it takes': [
    protection('Front', 'front'),
    protection('Sides', 'side'),
    protection('Rear', 'rear'),
    protection('Roof', 'top'),
    protection('Belly', 'belly'),
  ],
  'Getting about': [
    { label: 'Speed', full: 66, unit: ' km/h', read: ({ gait }) => gait.roadSpeedMps * KPH_PER_MPS },
    { label: 'Drill earth', full: 250, unit: '%', read: ({ softDrilling }) => 100 * softDrilling },
    { label: 'Drill rock', full: 250, unit: '%', read: ({ hardDrilling }) => 100 * hardDrilling },
    { label: 'Bridge span', full: 65, unit: ' m', read: ({ spanLoad }) => DECK_SPAN_M / spanLoad },
    {
      label: 'Load',
      full: 100 * LOADING.mostLoad,
      notch: 100,
      unit: '%',
      read: ({ massKg, capacityKg }) => (100 * massKg) / capacityKg,
    },
  ],
};

interface Props {
  readonly now: Loadout;
  /** With the item under consideration. */
  readonly next: Loadout;
}

function Bar({ gauge, now, next }: Props & { gauge: Gauge }): JSX.Element {
  const { label, full, digits = 0, unit = '', notch } = gauge;
  const [from, to] = [now, next].map((loadout) => Number(gauge.read(figuresOf(loadout), loadout).toFixed(digits)));
  const share = (value: number): string => `${Math.min(100, (100 * value) / full)}%`;
  const trend = from === to ? '' : to > from === (notch === undefined) ? 'better' : 'worse';
  return (
    <li class={`gauge ${trend}`}>
      <span>{label}</span>
      <em>{trend && `${to > from ? '+' : '−'}${Math.abs(to - from).toFixed(digits)}`}</em>
      <b>
        {to.toFixed(digits)}
        <small>{unit}</small>
      </b>
      <div>
        <i style={{ width: share(Math.max(from, to)) }} />
        <i style={{ width: share(Math.min(from, to)) }} />
        {notch && <hr style={{ left: share(notch) }} />}
      </div>
    </li>
  );
}

export function Gauges({ now, next }: Props): JSX.Element {
  const { massKg, capacityKg } = figuresOf(next);
  return (
    <section class="gauges" aria-label="Figures">
      {Object.entries(GROUPS).map(([heading, gauges]) => (
        <div key={heading}>
          <h2 class="caption">{heading}</h2>
          <ul>
            {gauges.map((gauge) => (
              <Bar key={gauge.label} gauge={gauge} now={now} next={next} />
            ))}
          </ul>
        </div>
      ))}
      <small>
        {(massKg / 1000).toFixed(1)} t of {(capacityKg / 1000).toFixed(1)} t.{' '}
        {massKg > capacityKg ? 'Overloaded, and slower.' : 'More weight is less speed.'}
      </small>
    </section>
  );
}
