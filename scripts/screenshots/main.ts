import { parseArguments } from '../../src/cli/arguments.ts';
import { serveFolder } from '../../src/cli/server.ts';
import { InputError } from '../../src/core/inputError.ts';
import { buildIfStale, PAGE } from '../bundles.js';
import { launchChromium } from '../chromium.js';
import { fromRoot } from '../root.js';
import { sweep } from './maps.ts';
import { SCENES } from './scenes.ts';
import { type Cost, Visit } from './visit.ts';

const NAMES = SCENES.flatMap(({ pictures }) => Object.keys(pictures));
const BUDGET = { drawCalls: 150, triangles: 350_000 } as const;

const HELP = `Usage: npm run screenshots -- [NAME…] [--no-sweep]

Makes the gallery, the maps' thumbnails and the title's still from the built game, and sweeps each map with six more
views. Fails if a view takes over ${BUDGET.drawCalls} draws or ${BUDGET.triangles} triangles, or if a shader is compiled in play.

Names: ${NAMES.join(', ')}`;

/** Prints the dearest views, and returns what is over budget. */
function judge(costs: readonly Cost[]): string[] {
  return (['drawCalls', 'triangles'] as const).flatMap((kind) => {
    const unit = kind === 'drawCalls' ? 'draws' : kind;
    const [worst] = costs.toSorted((a, b) => b[kind] - a[kind]);
    if (worst) console.log(`Most ${unit} in ${costs.length} views: ${worst[kind]} of ${BUDGET[kind]} (${worst.view})`);
    return costs.filter((cost) => cost[kind] > BUDGET[kind]).map((cost) => `${cost.view}: ${cost[kind]} ${unit}.`);
  });
}

async function main(): Promise<void> {
  const { values, positionals } = parseArguments(process.argv.slice(2), { 'no-sweep': { type: 'boolean' } }, true);
  if (values.help) return console.log(HELP);
  const unknown = positionals.find((name) => !NAMES.includes(name));
  if (unknown !== undefined) throw new InputError(`There is no picture called ${JSON.stringify(unknown)}.\n\n${HELP}`);
  buildIfStale(PAGE);
  const browser = await launchChromium();
  const server = await serveFolder(fromRoot('dist'), '127.0.0.1', 0);
  const costs: Cost[] = [];
  const faults: string[] = [];
  try {
    for (const { link, pictures, isSwept } of SCENES) {
      const wanted = Object.entries(pictures).filter(
        ([name]) => positionals.length === 0 || positionals.includes(name),
      );
      if (wanted.length === 0) continue;
      const visit = await Visit.open(browser, server.url, link);
      for (const [name, shoot] of wanted) await shoot(visit).catch((error) => faults.push(`${name}: ${error}`));
      if (isSwept && !values['no-sweep']) await sweep(visit);
      costs.push(...visit.costs);
      faults.push(...(await visit.close()).map((fault) => `${link}: ${fault}`));
    }
  } finally {
    await browser.close();
    server.close();
  }
  faults.push(...judge(costs));
  for (const fault of faults) console.error(fault);
  if (faults.length > 0) process.exitCode = 1;
}

await main().catch((error: unknown) => {
  console.error(error instanceof InputError ? error.message : error);
  process.exitCode = 1;
});
