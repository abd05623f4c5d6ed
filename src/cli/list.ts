import { MAPS } from '../content/maps.ts';
import { MODES, SKILL_IDS } from '../content/modes.ts';
import { DRIVES, HULLS } from '../content/tank.ts';
import { TOOLS } from '../content/tools.ts';
import { TICKS_PER_S } from '../content/units.ts';
import { WEAPONS } from '../content/weapons.ts';
import { parseArguments } from './arguments.ts';
import { formatTable, printJson } from './output.ts';

const HELP = `Usage: overburden list [--json]

Shows what the game has: maps, modes, weapons, tools, hulls, drives and bots' skills.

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

function duration(ticks: number): string {
  return `${Number((ticks / TICKS_PER_S).toFixed(1))} s`;
}

function catalogue(): Record<string, Entry[]> {
  return {
    maps: entries(MAPS, (map) => map.description),
    modes: entries(
      MODES,
      (mode) => `First to ${mode.killsToWin} points, or most after ${duration(mode.timeLimitTicks)}.`,
    ),
    weapons: entries(
      WEAPONS,
      ({ minRangeM, maxRangeM, hitDamage, blast, reloadTicks }) =>
        `Reaches ${minRangeM} to ${maxRangeM} m, hits for ${hitDamage || blast.damage} and reloads in ${duration(reloadTicks)}.`,
    ),
    tools: entries(
      TOOLS,
      (tool) => `Lasts ${duration(tool.activeTicks)} and recharges in ${duration(tool.rechargeTicks)}.`,
    ),
    hulls: entries(HULLS, (hull) => `${hull.massKg / 1000} t, with ${hull.health} health.`),
    drives: entries(
      DRIVES,
      (drive) => `${drive.roadSpeedMps} m/s forward and ${drive.reverseSpeedMps} m/s in reverse.`,
    ),
    personalities: [],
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
