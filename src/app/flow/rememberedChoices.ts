import { type Signal, signal } from '@preact/signals';
import * as v from 'valibot';
import { KITS } from '../../content/kits.ts';
import { MAPS, RANDOM_SIDES } from '../../content/maps.ts';
import { MAX_BOTS, MODE_IDS, SKILL_IDS } from '../../content/modes.ts';
import { ROUND_COUNTS, TEAM_COUNTS } from '../../content/setup.ts';
import { TOURNAMENT } from '../../content/tournament.ts';
import { between, keyOf, wholeNumber } from '../../formats/schemas.ts';
import type { StationId } from '../../input/stations.ts';
import { StoredRecord } from '../../platform/storedRecord.ts';
import { type BattleChoices, DEFAULT_CHOICES } from '../../ui/setup/battleChoices.ts';
import { isParty, isStation } from '../../ui/setup/party.ts';

const PLAYER = v.object({ station: v.custom<StationId>(isStation), kit: keyOf(KITS) });
const CHOICES = v.object({
  map: keyOf(MAPS),
  side: v.optional(v.picklist(RANDOM_SIDES)),
  ownMap: v.optional(v.string()),
  mode: v.picklist(MODE_IDS),
  hour: v.nullable(between(0, 24)),
  bots: v.nullable(wholeNumber(0, MAX_BOTS)),
  skills: v.nullable(v.pipe(v.array(v.picklist(SKILL_IDS)), v.nonEmpty())),
  teams: v.nullable(v.picklist(TEAM_COUNTS)),
  rounds: v.optional(v.picklist(ROUND_COUNTS), TOURNAMENT.rounds),
  players: v.pipe(
    v.array(PLAYER),
    v.check((players) => isParty(players)),
  ),
  areAllies: v.boolean(),
});

/** The set-up screen's choices, kept between visits. What a link asks is laid over them, and isn't kept. */
export class RememberedChoices {
  readonly current: Signal<BattleChoices>;
  private readonly record = new StoredRecord<BattleChoices>({
    key: 'overburden.setup',
    name: 'set-up choices',
    version: 1,
    schema: CHOICES,
  });
  readonly fault = this.record.fault;
  private stored = this.record.read() ?? DEFAULT_CHOICES;

  constructor(asked: Partial<BattleChoices>) {
    this.current = signal({ ...this.stored, ...asked });
  }

  change(change: Partial<BattleChoices>): void {
    this.current.value = { ...this.current.value, ...change };
    // Another tab may have stored changes of its own.
    this.stored = { ...(this.record.read() ?? this.stored), ...change };
    this.record.write(this.stored);
  }

  reset(): void {
    this.record.clear();
    this.stored = DEFAULT_CHOICES;
    this.current.value = DEFAULT_CHOICES;
  }
}
