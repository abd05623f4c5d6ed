import { KITS, type Kit } from '../../src/content/kits.ts';
import {
  DRILLS,
  DRIVES,
  HULLS,
  MODULES,
  type Part,
  PLATES,
  SLOTS,
  TURRETS,
  UPGRADES,
  type Ware,
} from '../../src/content/parts.ts';
import { ENERGY } from '../../src/content/tank.ts';
import { TOOLS } from '../../src/content/tools.ts';
import { FAMILIES } from '../../src/content/weapons/weapon.ts';
import { CAPS, WEAPONS, type Weapon } from '../../src/content/weapons.ts';
import { shotsOf } from '../../src/rules/firepower.ts';
import { ALL_ITEMS, itemsOf, wareOf, worthOf } from '../../src/rules/loadout.ts';
import { secondsText } from '../../src/ui/wording.ts';

export const PAGE_URL = new URL('../../docs/arsenal.md', import.meta.url);

type Columns<Row> = Readonly<Record<string, (row: Row) => string | number>>;

/** Padded as the formatter would pad it. */
function table<Row>(rows: readonly Row[], columns: Columns<Row>): string {
  const padded = Object.entries(columns).map(([name, cell]) => {
    const texts = rows.map((row) => String(cell(row)));
    const width = Math.max(3, name.length, ...texts.map((text) => text.length));
    return [name, '-'.repeat(width), ...texts].map((text) => text.padEnd(width));
  });
  return padded[0].map((_, line) => `| ${padded.map((column) => column[line]).join(' | ')} |`).join('\n');
}

function percent(factor: number): string {
  return `${factor < 1 ? '−' : '+'}${Math.round(Math.abs(factor - 1) * 100)}%`;
}

const NAMED: Columns<Kit | Ware> = { Name: ({ name }) => `**${name}**`, Use: ({ description }) => description };
const WARE: Columns<Ware> = { ...NAMED, Price: ({ price }) => price, kg: ({ massKg }) => massKg };

const PART: Columns<Part> = {
  ...WARE,
  Changes: ({ traits }) =>
    Object.entries(traits)
      .map(([trait, factor]) => `${trait.replace(/[A-Z]/g, ' $&').toLowerCase()} ${percent(factor)}`)
      .join(', '),
};

const WEAPON: Columns<Weapon> = {
  ...WARE,
  Energy: ({ energy }) => energy,
  Reload: ({ reloadTicks }) => secondsText(reloadTicks),
  Range: ({ minRangeM, maxRangeM }) => `${minRangeM}–${maxRangeM} m`,
  Hit: (weapon) => (shotsOf(weapon) > 1 ? `${shotsOf(weapon)} × ${weapon.hitDamage}` : weapon.hitDamage),
  Blast: ({ blast }) => (blast.damage > 0 ? `${blast.damage}, to ${blast.reachM} m` : ''),
};

export function arsenalPage(): string {
  const weapons = ALL_ITEMS.flatMap((item): Weapon[] => (item.kind === 'weapon' ? [WEAPONS[item.id]] : []));
  const blocks = [
    '# Arsenal',
    '`npm run arsenal` writes this page from the data in `src/content`.',
    '## Weapons',
    `A tank carries up to ${SLOTS.weapons} of these ${weapons.length}. They draw on one pool of ${ENERGY.pool} energy, which refills at ${ENERGY.perS} a second. Hit is the damage of a direct hit on the front of a medium hull, which has 100 health. A held weapon pays and hits once a reload. All of them hurt friends too.`,
    `A match holds at most ${CAPS.shells} shells, ${CAPS.flames} flames and ${CAPS.devices} mines and planted tools; past that the oldest is lost.`,
    ...Object.entries(FAMILIES).flatMap(([id, name]) => [
      `### ${name}`,
      table(
        weapons.filter(({ family }) => family === id),
        WEAPON,
      ),
    ]),
    '## Tools',
    `A tank carries up to ${SLOTS.tools}. They use no energy, and recharge only above ground.`,
    table(Object.values(TOOLS), {
      ...WARE,
      Lasts: ({ activeTicks }) => secondsText(activeTicks),
      Recharge: ({ rechargeTicks }) => secondsText(rechargeTicks),
    }),
    '## Hulls',
    table(Object.values(HULLS), {
      ...PART,
      Capacity: ({ capacityKg }) => `${capacityKg} kg`,
      Modules: ({ moduleSlots }) => moduleSlots,
    }),
    '## Drives',
    table(Object.values(DRIVES), { ...PART, Speed: ({ roadSpeedMps }) => `${roadSpeedMps} m/s` }),
    '## Turrets',
    table(Object.values(TURRETS), PART),
    '## Drills',
    table(Object.values(DRILLS), PART),
    '## Modules',
    `Modules and armour come in ${UPGRADES.maxLevel} levels. The figures are for one level, and each further level costs ${UPGRADES.priceRise * 100}% of the first more than the last.`,
    table(Object.values(MODULES), PART),
    '## Armour',
    `Each level changes the damage on its side by ${percent(UPGRADES.plateFactor)}.`,
    table(Object.values(PLATES), WARE),
    '## Ready loadouts',
    table<Kit>(Object.values(KITS), {
      ...NAMED,
      Parts: ({ loadout }) => [...new Set(itemsOf(loadout).map((item) => wareOf(item).name))].join(', '),
      Worth: ({ loadout }) => worthOf(loadout),
    }),
  ];
  return `${blocks.join('\n\n')}\n`;
}
