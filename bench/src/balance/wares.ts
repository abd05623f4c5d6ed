import type { MatchEvent } from '../../../src/protocol/event.ts';
import { ALL_ITEMS, type Item, listPriceOf, withItem } from '../../../src/rules/loadout.ts';
import { Bouts } from './bout.ts';
import type { Study, Table } from './duel.ts';
import { type Estimate, estimateOf } from './statistics.ts';
import { TRIAL_OF, TRIALS, type Trial, type TrialName } from './trials.ts';

/** The least that a ware has to win in a duel: for its slot, and for each coin. */
const BAR = { health: 5, healthPerCoin: 0.01 };
/** The duels are weighed after this many, and each time that they have doubled. */
const FIRST_LOOK = 16;

/** 'unproven' is as much a miss as 'useless'. */
export type Verdict = 'worth it' | 'useless' | 'unproven';

/** Worth it if it makes the bar and its interval is clear of nothing; useless if all its interval is under the bar. */
export function verdictOn({ value, doubt }: Estimate, price: number): Verdict {
  const bar = Math.max(BAR.health, BAR.healthPerCoin * price);
  if (value >= bar && value > doubt) return 'worth it';
  return value + doubt < bar ? 'useless' : 'unproven';
}

interface Entry {
  readonly id: string;
  readonly group: string;
  readonly item?: Item;
  readonly trial: TrialName;
}

const CONTROL = 'control';

/** These can do nothing, so a rule that passed them would pass anything. The snorkel's weight still changes a duel. */
const CONTROLS: readonly Entry[] = [
  { id: 'nothing', group: CONTROL, trial: 'a brawl' },
  { id: 'dry-snorkel', group: CONTROL, item: { kind: 'tool', id: 'snorkel', level: 1 }, trial: 'a brawl' },
];

const ENTRIES: readonly Entry[] = [
  ...ALL_ITEMS.filter(({ kind }) => kind === 'weapon' || kind === 'tool' || kind === 'hull').map((item) => ({
    id: item.id,
    group: item.kind,
    item,
    trial: TRIAL_OF[item.id as keyof typeof TRIAL_OF],
  })),
  ...CONTROLS,
];

export const TRIED_IDS = ENTRIES.map(({ id }) => id);

interface Finding extends Entry, Estimate {
  readonly price: number;
  readonly duels: number;
  readonly uses: number;
  readonly damage: number;
  readonly verdict: Verdict;
}

/** A sample is what the ware adds to two duels of one seed, with the sides swapped. */
async function tryWare(bouts: Bouts, entry: Entry, mostDuels: number): Promise<Finding> {
  const { item } = entry;
  const trial: Trial = TRIALS[entry.trial];
  const loadout = item ? withItem(trial.holder.loadout, item) : trial.holder.loadout;
  const price = item ? listPriceOf(item) : 0;
  const tally = { uses: 0, damage: 0 };
  const gainIn = async (index: number): Promise<number> => {
    const note = (event: MatchEvent): void => {
      if (event.type === 'fired' && event.weapon === item?.id) tally.uses += Number(event.tank === index % 2);
      else if (event.type === 'toolUsed' && event.tool === item?.id) tally.uses++;
      else if (event.type === 'damaged' && event.cause === item?.id && event.tank !== index % 2)
        tally.damage += event.amount;
    };
    return (await bouts.play(trial, index, loadout, note)) - (await bouts.baseline(trial, index));
  };
  const samples: number[] = [];
  let duels = 0;
  for (let look = FIRST_LOOK; ; look = Math.min(2 * look, mostDuels)) {
    for (; duels < look; duels += 2) samples.push(((await gainIn(duels)) + (await gainIn(duels + 1))) / 2);
    const estimate = estimateOf(samples);
    const verdict = verdictOn(estimate, price);
    if (verdict !== 'unproven' || duels >= mostDuels) return { ...entry, ...estimate, ...tally, price, duels, verdict };
  }
}

function tableOf(group: string, findings: readonly Finding[]): Table {
  const rows = findings.map(({ id, price, trial, duels, uses, damage, value, doubt, verdict }) => [
    id,
    price,
    trial,
    duels,
    (uses / duels).toFixed(1),
    Math.round(damage / duels),
    Math.round(value),
    Math.round(doubt),
    price > 0 ? Math.round((1000 * value) / price) : '',
    verdict,
  ]);
  return {
    title: `Value for money: ${group}s. Worth is the health that it adds to a duel's margin, with its 98% interval`,
    headings: ['Id', 'Price', 'Tried in', 'Duels', 'Uses', 'Damage', 'Worth', '±', 'For 1,000', 'Verdict'],
    rows,
    misses: findings
      .filter(({ verdict }) => (verdict === 'worth it') === (group === CONTROL))
      .map(({ id, verdict }) => `The ${group} "${id}" is ${verdict}.`),
  };
}

/** Each ware in its own trial, for up to `count` duels, against the same duels without it. */
export async function studyWares(study: Study): Promise<Table[]> {
  const bouts = new Bouts(study.seed);
  const entries = ENTRIES.filter(({ id }) => study.wares.length === 0 || study.wares.includes(id));
  const findings: Finding[] = [];
  for (const entry of entries) {
    findings.push(await tryWare(bouts, entry, study.count));
    study.onProgress(findings.length / entries.length);
  }
  return [...new Set(findings.map(({ group }) => group))].map((group) =>
    tableOf(
      group,
      findings.filter((finding) => finding.group === group),
    ),
  );
}
