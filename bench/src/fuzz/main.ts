import { fileURLToPath } from 'node:url';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { choiceOption, parseArguments, seedOption, wholeNumberOption } from '../../../src/cli/arguments.ts';
import { reportingInputErrors } from '../../../src/cli/output.ts';
import { cpuMs } from '../cpuTime.ts';
import { TARGETS } from './targets.ts';

const CAPS = { heapMb: 256, memoryMb: 768, caseCpuS: 3 } as const;
const WATCH_MS = 100;
const DEFAULT_CASES = 100_000;

const HELP = `Usage: npm run fuzz -- [READER…] [--cases N] [--seed S] [--from N]

Feeds damaged files to the game's readers. Each case must end in a result or an InputError, within
${CAPS.caseCpuS} s of processor time, ${CAPS.heapMb} MB of heap and ${CAPS.memoryMb} MB in all.

  READER     ${Object.keys(TARGETS).join(', ')} (default: all)
  --cases N  for each reader (default ${DEFAULT_CASES})
  --seed S   the same seed gives the same cases (default 1)
  --from N   the number of the first case, to run one again`;

interface Run {
  readonly reader: string;
  readonly seed: number;
  readonly from: number;
  readonly cases: number;
  /** The number of the case in hand, which the watching thread can read even if this one hangs. */
  readonly current: Int32Array;
}

export function main(args: string[]): Promise<void> {
  return reportingInputErrors('fuzz', async () => {
    const text = { type: 'string' } as const;
    const { values, positionals } = parseArguments(args, { cases: text, seed: text, from: text }, true);
    if (values.help) return console.log(HELP);
    const readers = positionals.map((name) => choiceOption('reader', name, Object.keys(TARGETS)));
    const cases = wholeNumberOption('cases', values.cases ?? `${DEFAULT_CASES}`, 1, 1e9);
    const [seed, from] = [seedOption(values.seed), wholeNumberOption('from', values.from ?? '0', 0, 1e9)];
    for (const reader of readers.length > 0 ? readers : Object.keys(TARGETS)) {
      const run = { reader, seed, from, cases, current: new Int32Array(new SharedArrayBuffer(4)) };
      const startS = cpuMs() / 1000;
      try {
        const refused = await watched(run);
        console.log(`ok    ${reader}: ${cases} cases, ${refused} refused, in ${Math.round(cpuMs() / 1000 - startS)} s`);
      } catch (error) {
        console.log(
          `FAIL  npm run fuzz -- ${reader} --seed ${seed} --from ${run.current[0]} --cases 1\n${(error as Error).stack}`,
        );
        process.exitCode = 1;
      }
    }
  });
}

/** Runs the cases on a thread that can be stopped, and returns how many were refused. */
async function watched(run: Run): Promise<number> {
  const resourceLimits = { maxOldGenerationSizeMb: CAPS.heapMb };
  const worker = new Worker(fileURLToPath(import.meta.url), { workerData: run, resourceLimits });
  let watch: NodeJS.Timeout | undefined;
  try {
    return await new Promise((resolve, reject) => {
      let last = { index: -1, sinceS: 0 };
      watch = setInterval(() => {
        const index = Atomics.load(run.current, 0);
        if (index !== last.index) last = { index, sinceS: cpuMs() / 1000 };
        if (cpuMs() / 1000 - last.sinceS > CAPS.caseCpuS) reject(new Error(`It ran for over ${CAPS.caseCpuS} s.`));
        if (process.memoryUsage.rss() > CAPS.memoryMb * 1e6) reject(new Error(`It took over ${CAPS.memoryMb} MB.`));
      }, WATCH_MS);
      worker.on('message', resolve).on('error', reject);
      worker.on('exit', () => reject(new Error('It never answered.')));
    });
  } finally {
    clearInterval(watch);
    await worker.terminate();
  }
}

async function runCases({ reader, seed, from, cases, current }: Run): Promise<void> {
  let refused = 0;
  for (let index = from; index < from + cases; index++) {
    Atomics.store(current, 0, index);
    if ((await TARGETS[reader](seed, index)) === 'refused') refused++;
  }
  parentPort?.postMessage(refused);
}

if (!isMainThread) void runCases(workerData);
