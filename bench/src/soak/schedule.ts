import { LISTED_MAP_IDS } from '../../../src/content/maps.ts';
import { MODES, type ModeId, SKILL_IDS, type SkillId } from '../../../src/content/modes.ts';
import { TICK_S } from '../../../src/content/units.ts';
import { pick, random, randomStream } from '../../../src/core/random.ts';

/** The options of one `overburden match`. */
export interface Fixture {
  readonly map: string;
  readonly mode: ModeId;
  readonly bots: number;
  readonly skills: readonly SkillId[];
  readonly seed: number;
  readonly seconds: number;
}

export const USUAL_SECONDS = 300;
export const OBJECTIVE_MODES: readonly ModeId[] = ['siege', 'capture'];

/** Seven, so that each mode meets each map as the two lists go round. */
const MODE_TURNS: readonly ModeId[] = ['skirmish', 'siege', 'teams', 'capture', 'tournament', 'skirmish', 'sandbox'];
const BOT_COUNTS = [8, 4, 6, 8, 6];
const SHIPPED_MAPS = [...LISTED_MAP_IDS, 'random'];
const HEIGHTMAP_EVERY = 3;

/** With `seconds` null a match lasts five minutes, but a siege or a capture has its own clock to beat. */
export function schedule(
  seed: number,
  count: number,
  seconds: number | null,
  heightmaps: readonly string[],
): Fixture[] {
  const chance = randomStream(seed, 'soak');
  let shipped = seed;
  let imported = seed;
  return Array.from({ length: count }, (_, index) => {
    const isImported = heightmaps.length > 0 && index % HEIGHTMAP_EVERY === HEIGHTMAP_EVERY - 1;
    const mode = MODE_TURNS[(seed + index) % MODE_TURNS.length];
    return {
      map: isImported ? heightmaps[imported++ % heightmaps.length] : SHIPPED_MAPS[shipped++ % SHIPPED_MAPS.length],
      mode,
      bots: index === 0 ? BOT_COUNTS[0] : pick(chance, BOT_COUNTS),
      skills: Array.from({ length: 1 + (index % 3) }, () => pick(chance, SKILL_IDS)),
      seed: Math.floor(random(chance) * 1_000_000),
      seconds: seconds ?? (OBJECTIVE_MODES.includes(mode) ? MODES[mode].timeLimitTicks * TICK_S : USUAL_SECONDS),
    };
  });
}

export function commandOf({ map, mode, bots, skills, seed, seconds }: Fixture): string {
  const quotedMap = /^[\w./-]+$/.test(map) ? map : JSON.stringify(map);
  return `overburden match --map ${quotedMap} --mode ${mode} --bots ${bots} --skill ${skills.join(',')} --seed ${seed} --seconds ${seconds}`;
}
