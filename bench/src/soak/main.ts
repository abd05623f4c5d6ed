import { readdirSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parentPort, Worker } from 'node:worker_threads';
import { expose, type Remote, wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { DEFAULT_SEED, parseArguments, seedOption, wholeNumberOption } from '../../../src/cli/arguments.ts';
import { loadMap } from '../../../src/cli/loadMap.ts';
import { formatTable, printable, reportingInputErrors, showStatus } from '../../../src/cli/output.ts';
import { TICK_S } from '../../../src/content/units.ts';
import { InputError } from '../../../src/core/inputError.ts';
import type { BattleMap } from '../../../src/protocol/setup.ts';
import { PREDICAMENTS, playPredicament } from '../../../tests/scenes/predicaments.ts';
import { commandOf, schedule, USUAL_SECONDS } from './schedule.ts';
import { playFixture, type Trial } from './trials.ts';
import { type Escape, failuresOf, figuresOfSoak, isKillByGround } from './verdict.ts';

const OPTIONS = {
  seed: { type: 'string' },
  matches: { type: 'string', default: '100' },
  seconds: { type: 'string' },
  layouts: { type: 'string', default: '100' },
  heightmaps: { type: 'string' },
  jobs: { type: 'string', default: String(availableParallelism()) },
} as const;

const HELP = `Usage: npm run soak -- [OPTIONS]

Plays matches of bots across maps, modes and skills, and staged escapes. Exits with 1 if a figure misses its target.
Stopped early, it prints the figures so far.

  --seed S          decides every match and layout (default ${DEFAULT_SEED})
  --matches N       how many matches (default ${OPTIONS.matches.default})
  --seconds T       game seconds a match (default ${USUAL_SECONDS}; siege and capture then run to their own clock)
  --layouts N       staged layouts of each kind, seeded from S up (default ${OPTIONS.layouts.default})
  --heightmaps DIR  play every third match on a heightmap from this folder
  --jobs N          how many at once (default ${OPTIONS.jobs.default}, the cores)`;

const PLAYER = { playFixture, playPredicament };
type Job = (player: Remote<typeof PLAYER>) => Promise<void>;

// Each worker runs this same bundle.
if (parentPort) expose(PLAYER, nodeEndpoint(parentPort));

export function main(args: string[]): Promise<void> {
  return reportingInputErrors('soak', () => soak(args));
}

async function soak(args: string[]): Promise<void> {
  const { values } = parseArguments(args, OPTIONS);
  if (values.help) return console.log(HELP);
  if (values.json) throw new InputError('The soak has no --json.');
  const seed = seedOption(values.seed);
  const matches = wholeNumberOption('matches', values.matches, 0, 10_000);
  const layouts = wholeNumberOption('layouts', values.layouts, 0, 10_000);
  const seconds = values.seconds === undefined ? null : wholeNumberOption('seconds', values.seconds, 1, 3600);
  const workers = wholeNumberOption('jobs', values.jobs, 1, 256);
  const heightmaps =
    values.heightmaps === undefined ? new Map<string, BattleMap>() : await importedMaps(values.heightmaps);

  const trials: Trial[] = [];
  const escapes: Escape[] = [];
  const jobs = schedule(seed, matches, seconds, [...heightmaps.keys()]).map(
    (fixture): Job =>
      async (player) => {
        const trial = await player.playFixture(fixture, heightmaps.get(fixture.map));
        console.log(`${trials.push(trial)}/${matches} ${describeTrial(trial)}`);
        const failures = failuresOf(trial);
        if (failures.length > 0) console.log(`  FAILED: ${failures.join('; ')}\n  ${printable(commandOf(fixture))}`);
      },
  );
  for (let layout = seed; layout < seed + layouts; layout++) {
    jobs.push(async (player) => {
      for (const predicament of PREDICAMENTS) {
        const { hasArrived } = await player.playPredicament(predicament, layout);
        escapes.push({ predicament, hasArrived });
        if (!hasArrived)
          console.log(`No arrival (${predicament}): npm run soak -- --matches 0 --layouts 1 --seed ${layout}`);
      }
      if (escapes.length % (10 * PREDICAMENTS.length) === 0) console.log(`${escapes.length} layouts staged`);
    });
  }
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => {
      console.log('\nStopped early.');
      printFigures(trials, escapes);
      process.exit(1);
    });
  }
  await Promise.all(Array.from({ length: Math.min(workers, jobs.length) }, () => workThrough(jobs)));
  printFigures(trials, escapes);
}

function printFigures(trials: readonly Trial[], escapes: readonly Escape[]): void {
  const figures = figuresOfSoak(trials, escapes);
  const rows = figures.map(({ name, shown, target, holds }) => [
    name,
    shown,
    target,
    holds === null ? 'not played' : holds ? 'ok' : 'MISSED',
  ]);
  console.log(`\n${formatTable(['Figure', 'Measured', 'Target', ''], rows)}`);
  if (figures.some(({ holds }) => holds === false)) process.exitCode = 1;
}

async function workThrough(jobs: Job[]): Promise<void> {
  const worker = new Worker(fileURLToPath(import.meta.url));
  const player = wrap<typeof PLAYER>(nodeEndpoint(worker));
  for (let job = jobs.shift(); job; job = jobs.shift()) await job(player);
  await worker.terminate();
}

/** By path; it says why it leaves out any file. Read here, since geotiff takes any worker thread for one of its own. */
async function importedMaps(folder: string): Promise<Map<string, BattleMap>> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new InputError(`There is no folder "${folder}".`);
  const playable = new Map<string, BattleMap>();
  for (const name of readdirSync(folder).sort()) {
    showStatus(`Reading ${printable(name)}`);
    try {
      playable.set(join(folder, name), await loadMap(join(folder, name), DEFAULT_SEED));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      showStatus('');
      console.log(`Skipped: ${printable(error.message)}`);
    }
  }
  showStatus('');
  return playable;
}

function describeTrial({ fixture, report, longestTunnelM, hasCrossedDeck, hasFiredFromWall }: Trial): string {
  const title = `${fixture.mode} on ${printable(fixture.map)}, ${fixture.bots} bots`;
  if (!report) return title;
  const facts = [
    `${Math.round(report.ticks * TICK_S)} s`,
    `${report.kills.length} deaths`,
    `${report.kills.filter(isKillByGround).length} by the ground`,
    `best score ${Math.max(...report.teamScores)}`,
    `stuck ${Math.max(...report.tanks.map((tank) => tank.longestStuckS)).toFixed(1)} s`,
    `tunnel ${Math.round(longestTunnelM)} m`,
    ...(hasCrossedDeck ? ['deck crossed'] : []),
    ...(hasFiredFromWall ? ['wall fired from'] : []),
  ];
  return `${title}: ${facts.join(', ')}`;
}
