import { KITS } from '../content/kits.ts';
import { MAPS } from '../content/maps.ts';
import { MODE_IDS, MODES, SKILL_IDS } from '../content/modes.ts';
import { PERSONALITIES } from '../content/personalities.ts';
import { ALL_ITEMS, type ItemKind, wareOf } from '../rules/loadout.ts';
import { parseArguments } from './arguments.ts';
import { formatTable, printJson } from './output.ts';

const HELP = `Usage: overburden list [--json]

Shows what the game has: maps, modes, weapons, tools, parts, kits, and bots' personalities and skills.

  --json     print an array of {id, …} for each kind`;

interface Entry {
  readonly id: string;
  readonly name: string;
  readonly description: string;
}

function entries<Item extends { name: string }>(
  items: Record<string, Item>,
  describe: (item: Item) => string,
): Entry[] {
  return Object.entries(items).map(([id, item]) => ({ id, name: item.name, description: describe(item) }));
}

function wares(kind: ItemKind): (Entry & { price: number })[] {
  return ALL_ITEMS.filter((item) => item.kind === kind && item.level === 1).map((item) => {
    const { name, description, price } = wareOf(item);
    return { id: item.id, name, description, price };
  });
}

function catalogue(): Record<string, Entry[]> {
  return {
    maps: entries(MAPS, (map) => map.description),
    modes: entries(MODES, (mode) => mode.goal).filter(({ id }) => MODE_IDS.some((listed) => listed === id)),
    weapons: wares('weapon'),
    tools: wares('tool'),
    hulls: wares('hull'),
    drives: wares('drive'),
    turrets: wares('turret'),
    drills: wares('drill'),
    modules: wares('module'),
    kits: entries(KITS, (kit) => kit.description),
    personalities: entries(PERSONALITIES, (personality) => personality.description),
  };
}

export function listCommand(args: string[]): void {
  const { values } = parseArguments(args, {});
  if (values.help) console.log(HELP);
  else if (values.json) printJson({ ...catalogue(), skills: SKILL_IDS.map((id) => ({ id })) });
  else {
    const rows = Object.entries(catalogue()).flatMap(([kind, items]) =>
      items.map(({ id, name, description }, index) => [index === 0 ? kind : '', id, name, description]),
    );
    console.log(`${formatTable(['Kind', 'Id', 'Name', ''], rows)}\n\nBots' skills: ${SKILL_IDS.join(', ')}.`);
  }
}
