import { randomInt } from 'node:crypto';
import { choiceOption, parseArguments, seedOption, wholeNumberOption } from '../../src/cli/arguments.ts';
import { formatTable, reportingInputErrors } from '../../src/cli/output.ts';
import { serveFolder } from '../../src/cli/server.ts';
import { PLAIN_COMPOSITING } from '../../tests/browser/skipPainting.ts';
import { buildIfStale, PAGE } from '../bundles.js';
import { launchChromium } from '../chromium.js';
import { fromRoot } from '../root.js';
import { Monkey } from './monkey.ts';
import { PLACES } from './places.ts';

const USUAL_MINUTES = 10;
const LOG_LINES = 30;

const HELP = `Plays the built game with random keys, clicks, touches, wheels and resizes, and fails on any error or hang.

Usage: npm run monkey -- [--minutes N] [--seed S] [PLACE…]

  --minutes N  how long to play (default ${USUAL_MINUTES}). From ${USUAL_MINUTES} up, a place that it never reached fails it too
  --seed S     of its choices (default: a new one)
  PLACE        where to go (default: everywhere): ${Object.keys(PLACES).join(', ')}`;

async function play(minutes: number, seed: number, asked: string[]): Promise<void> {
  buildIfStale(PAGE);
  const server = await serveFolder(fromRoot('dist'), '127.0.0.1', 0);
  const browser = await launchChromium(PLAIN_COMPOSITING);
  const goals = asked.length > 0 ? asked : Object.keys(PLACES);
  const monkey = new Monkey(browser, server.url, seed, goals);
  const endMs = Date.now() + minutes * 60_000;
  const isTimeUp = (): boolean => Date.now() >= endMs;
  console.log(`Playing for ${minutes} min with seed ${seed}…`);
  let fault: string | undefined;
  try {
    while (!isTimeUp()) await monkey.stay(isTimeUp);
    const missed = goals.filter((name) => monkey.tally.get(name).antics === 0);
    if (missed.length > 0 && minutes >= USUAL_MINUTES) fault = `It never played in: ${missed.join(', ')}.`;
  } catch (error) {
    fault = `${monkey.log.slice(-LOG_LINES).join('\n')}\n\n${error.message}`;
  } finally {
    await browser.close();
    server.close();
  }
  const rows = [...monkey.tally].map(([name, { visits, antics }]) => [name, visits, antics]);
  console.log(formatTable(['Place', 'Visits', 'Antics'], rows));
  const again = ['npm run monkey -- --minutes', minutes, '--seed', seed, ...asked].join(' ');
  console.log(fault ? `\n${fault}\n\nTo repeat it: ${again}` : '\nNothing went wrong.');
  if (fault) process.exitCode = 1;
}

await reportingInputErrors('monkey', async () => {
  const options = { minutes: { type: 'string', default: `${USUAL_MINUTES}` }, seed: { type: 'string' } } as const;
  const { values, positionals } = parseArguments(process.argv.slice(2), options, true);
  if (values.help) return console.log(HELP);
  await play(
    wholeNumberOption('minutes', values.minutes, 1, 24 * 60),
    seedOption(values.seed ?? `${randomInt(1_000_000)}`),
    positionals.map((name) => choiceOption('place', name, Object.keys(PLACES))),
  );
});
