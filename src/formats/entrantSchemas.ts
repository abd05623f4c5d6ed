import * as v from 'valibot';
import type { Loadout } from '../content/kits.ts';
import { MAX_BOTS, MAX_PLAYERS, SKILL_IDS } from '../content/modes.ts';
import { DRILLS, DRIVES, HULLS, MODULES, PLATES, SLOTS, TURRETS, UPGRADES } from '../content/parts.ts';
import { PERSONALITY_IDS } from '../content/personalities.ts';
import { TOOLS } from '../content/tools.ts';
import { WEAPONS } from '../content/weapons.ts';
import { keyOf, wholeNumber } from './schemas.ts';

export const MAX_ENTRANTS = MAX_BOTS + MAX_PLAYERS;
export const COUNT = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const LEVEL = wholeNumber(0, UPGRADES.maxLevel);

/** Weight is not checked: a tank that was legal when it was bought stays so, however parts are tuned later. */
export const LOADOUT: v.GenericSchema<unknown, Loadout> = v.object({
  hull: keyOf(HULLS),
  drive: keyOf(DRIVES),
  turret: keyOf(TURRETS),
  drill: keyOf(DRILLS),
  plates: v.record(keyOf(PLATES), LEVEL),
  modules: v.record(keyOf(MODULES), LEVEL),
  weapons: v.pipe(v.array(keyOf(WEAPONS)), v.nonEmpty(), v.maxLength(SLOTS.weapons)),
  tools: v.pipe(v.array(keyOf(TOOLS)), v.maxLength(SLOTS.tools)),
});

export const ENTRANT = {
  name: v.string(),
  team: wholeNumber(0, MAX_ENTRANTS - 1),
  skill: v.nullable(v.picklist(SKILL_IDS)),
  personality: v.optional(v.picklist(PERSONALITY_IDS)),
};
