import {
  choiceOption,
  DEFAULT_SEED,
  parseArguments,
  seedOption,
  wholeNumberOption,
} from '../../../src/cli/arguments.ts';
import { formatTable, printJson, progressReporter, reportingInputErrors, showStatus } from '../../../src/cli/output.ts';
import { InputError } from '../../../src/core/inputError.ts';
import { makeArenas } from './arenas.ts';
import type { Table } from './duel.ts';
import { studyKits, studyPurchases } from './loadouts.ts';
import { studySkills } from './skills.ts';
import { studyHider, studySapper } from './styles.ts';
import { studyWares, TRIED_IDS } from './wares.ts';

const STUDIES = {
  wares: { run: studyWares, count: 256, about: 'value for money by weapon, tool and hull, each on its own ground' },
  kits: { run: studyKits, count: 900, about: 'the kits against each other' },
  purchases: { run: studyPurchases, count: 900, about: 'what the bots buy with one purse, against each other' },
  skills: { run: studySkills, count: 200, about: 'each skill against the one below' },
  sapper: { run: studySapper, count: 160, about: 'sappers against brawlers' },
  hider: { run: studyHider, count: 24, about: 'a leader who seals itself in and waits' },
} as const;
const NAMES = Object.keys(STUDIES) as (keyof typeof STUDIES)[];

const OPTIONS = { seed: { type: 'string' }, count: { type: 'string' }, only: { type: 'string' } } as const;

const HELP = `Usage: npm run -s balance -- [STUDY…] [--seed S] [--count N] [--only ID,ID] [--json]

Plays seeded duels of bots, and prints what wins them. With no STUDY it runs them all. It exits with 1, and says why,
if a figure misses its target.

${NAMES.map((name) => `  ${name.padEnd(10)} ${STUDIES[name].about} (count ${STUDIES[name].count})`).join('\n')}

  --seed S   decides the arenas, the loadouts and the duels (default ${DEFAULT_SEED})
  --count N  how many duels or matches for each table of a study; for wares, the most for each ware
  --only ID  the wares to try, such as mine,roller
  --json     print the tables as JSON`;

export function main(args: string[]): Promise<void> {
  return reportingInputErrors('balance', async () => {
    const { values, positionals } = parseArguments(args, OPTIONS, true);
    if (values.help) return console.log(HELP);
    const seed = seedOption(values.seed);
    const count = values.count === undefined ? null : wholeNumberOption('count', values.count, 1, 100_000);
    const unknown = positionals.find((name) => !Object.hasOwn(STUDIES, name));
    if (unknown !== undefined)
      throw new InputError(`There is no study "${unknown}". The studies are ${NAMES.join(', ')}.`);
    const wares = values.only?.split(',').map((id) => choiceOption('only', id.trim(), TRIED_IDS)) ?? [];
    const arenas = makeArenas(seed);
    const all: Table[] = [];
    for (const name of NAMES.filter(
      (known) => positionals.length === 0 || positionals.some((name) => name === known),
    )) {
      const study = { seed, arenas, wares, count: count ?? STUDIES[name].count, onProgress: progressReporter(name) };
      const tables = await STUDIES[name].run(study);
      showStatus('');
      all.push(...tables);
      if (values.json) continue;
      for (const { title, headings, rows } of tables) console.log(`${title}\n\n${formatTable(headings, rows)}\n`);
    }
    if (values.json) printJson(all);
    for (const miss of all.flatMap(({ misses = [] }) => misses)) {
      console.error(miss);
      process.exitCode = 1;
    }
  });
}
