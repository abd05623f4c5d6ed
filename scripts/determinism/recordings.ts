import { loadMap } from '../../src/cli/loadMap.ts';
import { KITS } from '../../src/content/kits.ts';
import { LISTED_MAP_IDS } from '../../src/content/maps.ts';
import type { ModeId } from '../../src/content/modes.ts';
import { ticks } from '../../src/content/units.ts';
import type { WeaponId } from '../../src/content/weapons.ts';
import { toWorld } from '../../src/core/pose.ts';
import { vec3 } from '../../src/core/vec3.ts';
import { encodeReplay } from '../../src/formats/replayFile.ts';
import { LocalPlay } from '../../src/match/localPlay.ts';
import { Match } from '../../src/match/match.ts';
import { Recorder } from '../../src/match/recorder.ts';
import { rosterOf } from '../../src/match/roster.ts';
import { IDLE_INTENT } from '../../src/protocol/command.ts';
import { NO_CHANGES } from '../../src/protocol/recording.ts';
import { ALL_ITEMS } from '../../src/rules/loadout.ts';
import { fingerprintRules } from '../fingerprint.ts';

const PLAYERS = [0, 1, 2];
const WEAPONS_EACH = 4;
const TURN_TICKS = ticks(3);
const ARSENAL = ALL_ITEMS.flatMap((item) => (item.kind === 'weapon' ? [item.id as WeaponId] : []));
const rules = (await fingerprintRules()).fingerprint;

/** Three scripted players fire their share of the arsenal, dig and build, among five bots. Each mode has another map. */
export async function recordMode(mode: ModeId, index: number, seconds: number) {
  const ground = { id: LISTED_MAP_IDS.at(-1 - index) ?? 'valley', seed: 7 };
  const map = await loadMap(ground.id, ground.seed);
  const roster = rosterOf({ mode, players: PLAYERS.map(() => 'raider'), bots: 5, skills: ['ace'] }).map(
    (entrant, id) => {
      const first = (index * PLAYERS.length + id) * WEAPONS_EACH;
      const weapons = Array.from({ length: WEAPONS_EACH }, (_, slot) => ARSENAL[(first + slot) % ARSENAL.length]);
      return entrant.skill ? entrant : { ...entrant, loadout: { ...KITS.raider.loadout, weapons } };
    },
  );
  const match = await Match.create({ map, mode, seed: ground.seed, roster });
  const recorder = Recorder.begin(match, PLAYERS);
  const play = new LocalPlay(match, PLAYERS, recorder);
  const weapons = new Set<WeaponId>();
  while (match.tick < ticks(seconds) && !match.isOver) {
    const [turn, within] = [Math.floor(match.tick / TURN_TICKS), match.tick % TURN_TICKS];
    for (const id of PLAYERS) {
      const { tank } = match.state.crews[id];
      if (!tank) continue;
      const work = { dig: turn % 5 === 4, digPitch: -0.3, build: turn % 7 === 6 && within < 20, tool: within === 170 };
      const fight = { weaponSlot: turn % WEAPONS_EACH, fire: within > 60 && within % 50 < 25 };
      const aim = toWorld(tank, vec3(0, 0, 40));
      play.setIntent(id, { ...IDLE_INTENT, ...work, ...fight, aim, throttle: 0.4, steer: 0.2 * (id - 1) });
    }
    for (const event of play.step().events) if (event.type === 'fired') weapons.add(event.weapon);
  }
  const recording = recorder.recording();
  match.dispose();
  const file = encodeReplay({
    rules,
    mapName: map.name,
    hour: 15,
    ground,
    battles: [{ ...recording, changes: NO_CHANGES }],
  });
  return {
    file,
    weapons,
    mapName: map.name,
    hash: recording.hash,
    ticks: recording.endTick,
    kills: recording.kills.length,
  };
}
