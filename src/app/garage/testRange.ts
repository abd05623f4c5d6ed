import { BARE_LOADOUT } from '../../content/kits.ts';
import { MODES } from '../../content/modes.ts';
import { HULLS } from '../../content/parts.ts';
import { CAST, POSTS } from '../../content/training.ts';
import { ticks } from '../../content/units.ts';
import type { StationId } from '../../input/stations.ts';
import type { Entrant } from '../../protocol/setup.ts';
import { faultOf } from '../../rules/figures.ts';
import { type Item, wareOf } from '../../rules/loadout.ts';
import { onRange } from '../../rules/rangeGround.ts';
import type { GarageVisit } from '../../ui/garage/garageVisit.ts';
import type { Seat } from '../battle/seat.ts';
import type { Flow } from '../flow/flow.ts';
import type { Lesson } from '../hud/hudPresenter.ts';

/** In the order of the range's posts: in the bunker, head on, side on, and behind a wall. */
const TARGET_HULLS = ['medium', 'heavy', 'scout', 'medium'] as const;
const INTRODUCTION_TICKS = ticks(8);
const WAY_BACK: Lesson = { text: MODES.range.name, aside: 'nothing here counts. Pause to go back to the garage' };

/** The player starts looking at the targets, with the item in hand. */
function settleIn({ pilot, hud, view }: Seat, item: Item | undefined): void {
  const { weapons, tools } = pilot.ownCrew(view).loadout;
  const slot = Array.of<unknown>(...weapons, ...tools).indexOf(item?.id);
  if (slot >= 0) pilot.items.update({ ...pilot.sample, slot }, 0);
  pilot.gaze.turnToward(onRange(POSTS[CAST.frontTarget].at), 1);
  const introduction = item ? { text: wareOf(item).name, aside: wareOf(item).description } : WAY_BACK;
  hud.script = { hear: () => {}, lessonAt: ({ tick }) => (tick < INTRODUCTION_TICKS ? introduction : WAY_BACK) };
  hud.publish(view);
}

/** The training ground without its lessons: targets that come back, and the item under consideration fitted. */
export function openTestRange(flow: Flow, visit: GarageVisit, station: StationId, back: () => void): void {
  const { shown, proposal, buyer } = visit;
  const targets = TARGET_HULLS.map(
    (hull): Entrant => ({
      name: HULLS[hull].name,
      team: Number(buyer.team === 0),
      skill: null,
      loadout: { ...BARE_LOADOUT, hull },
    }),
  );
  const roster = [{ name: buyer.name, team: buyer.team, skill: null, loadout: shown }, ...targets];
  const leave = (): void => {
    flow.host.leave();
    back();
  };
  flow.host.open(
    { map: { kind: 'shipped', id: 'range' }, mode: 'range', seed: 0, hour: null, roster, stations: [station] },
    {
      pauseEntries: () => [{ label: 'Back to the garage', icon: 'back', sound: 'back', onPress: leave }],
      drawn({ seats: [seat] }) {
        if (!seat.hud.script)
          settleIn(seat, proposal && faultOf(proposal.loadout) === null ? proposal.item : undefined);
      },
      finished: leave,
      quit: back,
    },
  );
}
