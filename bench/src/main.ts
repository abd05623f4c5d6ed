import { parseArguments, seedOption } from '../../src/cli/arguments.ts';
import { formatTable, printJson, reportingInputErrors, showStatus } from '../../src/cli/output.ts';
import { InputError } from '../../src/core/inputError.ts';
import { COLLAPSE_BENCHMARKS } from './collapseBenchmarks.ts';
import { DRAW_BENCHMARKS } from './drawBenchmarks.ts';
import { EDITOR_BENCHMARKS } from './editorBenchmarks.ts';
import { FILE_BENCHMARKS } from './fileBenchmarks.ts';
import { GROWTH_BENCHMARKS } from './growthBenchmarks.ts';
import { HAVOC_BENCHMARKS } from './havocBenchmarks.ts';
import { MATCH_BENCHMARKS } from './matchBenchmark.ts';
import { MEMORY_BENCHMARKS } from './memoryBenchmarks.ts';
import { MESH_BENCHMARKS } from './meshBenchmarks.ts';
import { NoaTerrain } from './noaTerrain.ts';
import type { Noa } from './noaTypes.ts';
import { PAGE_BENCHMARKS } from './page/pageBenchmarks.ts';
import { POWER_BENCHMARK } from './powerBenchmark.ts';
import type { Benchmark, DrawingTools, Row } from './row.ts';
import { SCAR_BENCHMARK } from './scarBenchmark.ts';
import { START_BENCHMARKS } from './startBenchmarks.ts';

const BENCHMARKS = [
  ...MESH_BENCHMARKS,
  ...MEMORY_BENCHMARKS,
  ...COLLAPSE_BENCHMARKS,
  ...MATCH_BENCHMARKS,
  ...HAVOC_BENCHMARKS,
  SCAR_BENCHMARK,
  ...EDITOR_BENCHMARKS,
  ...FILE_BENCHMARKS,
  ...DRAW_BENCHMARKS,
  ...PAGE_BENCHMARKS,
  ...START_BENCHMARKS,
  ...GROWTH_BENCHMARKS,
  POWER_BENCHMARK,
];
const NAMES = BENCHMARKS.map(({ name }) => name).join(', ');
const LONG_NAMES = BENCHMARKS.flatMap(({ name, isLong }) => (isLong ? [name] : [])).join(', ');
const HEADINGS = ['Row', 'Unit', 'Ours', 'Peer', 'Ratio', 'Against', 'Note'];

const HELP = `Usage: npm run -s bench -- [PREFIX…] [--seed S] [--json | --markdown]

Times the game against its peers, in turns, on the same worlds. A ratio above 1 means that the game is better.

  PREFIX     run only the rows whose names start with it: ${NAMES}
             These take minutes, and run only when named in full: ${LONG_NAMES}
  --seed S   the seed of the worlds (default 1)
  --json     print the rows as JSON
  --markdown print them as the table of docs/performance.md`;

export function main(args: string[], launcher: DrawingTools & { loadNoa(): Promise<Noa> }): Promise<void> {
  return reportingInputErrors('bench', async () => {
    const { values, positionals } = parseArguments(
      args,
      { seed: { type: 'string' }, markdown: { type: 'boolean' } },
      true,
    );
    if (values.help) return console.log(HELP);
    const seed = seedOption(values.seed);
    let noa: NoaTerrain | undefined;
    const rows: Row[] = [];
    for (const { name, measure } of chosenBy(positionals)) {
      showStatus(`Measuring ${name}…`);
      try {
        const measured = await measure(seed, async () => (noa ??= new NoaTerrain(await launcher.loadNoa())), launcher);
        rows.push({ name, ...measured, ratio: measured.peer / measured.ours });
      } catch (error) {
        // The other rows have taken minutes, and still stand.
        console.error(`\nThe row ${name} failed:`, error);
        process.exitCode = 1;
      }
    }
    showStatus('');
    if (values.json) printJson(rows);
    else if (values.markdown) console.log(markdownTable(rows));
    else console.log(formatTable(HEADINGS, rows.map(tableRow)));
  });
}

function chosenBy(prefixes: string[]): Benchmark[] {
  const unknown = prefixes.find((prefix) => !BENCHMARKS.some(({ name }) => name.startsWith(prefix)));
  if (unknown) throw new InputError(`No row starts with "${unknown}". The rows are ${NAMES}.`);
  const chosen = BENCHMARKS.filter(
    ({ name }) => prefixes.length === 0 || prefixes.some((prefix) => name.startsWith(prefix)),
  );
  const asked = chosen.filter(({ name, isLong }) => !isLong || prefixes.includes(name));
  // A prefix that fits only long rows can mean nothing else.
  return asked.length > 0 ? asked : chosen;
}

function markdownTable(rows: readonly Row[]): string {
  const rule = ['---', '---', '---:', '---:', '---:', '---', '---'];
  const body = rows.map((row) => tableRow({ ...row, name: `\`${row.name}\`` }));
  return [HEADINGS, rule, ...body].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function tableRow({ name, unit, ours, peer, ratio, peerName, note }: Row): string[] {
  const figure = (value: number): string => value.toFixed(value < 1 ? 2 : 1);
  return [name, unit, figure(ours), figure(peer), `${ratio.toFixed(1)}×`, peerName, note];
}
