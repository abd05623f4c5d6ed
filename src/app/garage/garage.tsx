import type { StationId } from '../../input/stations.ts';
import { IDLE_INTENT } from '../../protocol/command.ts';
import { type GarageFrame, GarageScreen } from '../../ui/garage/garageScreen.tsx';
import { GarageVisit } from '../../ui/garage/garageVisit.ts';
import type { OpenPreview } from '../../ui/garage/turningTank.tsx';
import type { MenuEntry } from '../../ui/menu/menuButton.tsx';
import type { BattleSession } from '../battle/battleSession.ts';
import type { Feature, Flow } from '../flow/flow.ts';
import { previewOpener } from './preview.ts';
import { openTestRange } from './testRange.ts';

/** Shows the garage: for a tournament, and with everything free from a sandbox's pause menu. */
export class Garage implements Feature {
  readonly preview: OpenPreview;

  constructor(
    private readonly flow: Flow,
    isClockManual: boolean,
  ) {
    this.preview = previewOpener(isClockManual, (error) => flow.fail(error));
  }

  pauseEntries(session: BattleSession): MenuEntry[] {
    return session.setup.mode === 'sandbox' && session.seats.length > 0
      ? [{ label: 'Garage', icon: 'medium', onPress: () => this.showFree(session) }]
      : [];
  }

  /** With a `station` to drive by, it has a test range. */
  show(visit: GarageVisit, station: StationId | null, frame: GarageFrame): void {
    const back = (): void => this.show(visit, station, frame);
    const onTry = station && ((): void => openTestRange(this.flow, visit, station, back));
    const view = <GarageScreen key={visit.id} {...frame} visit={visit} preview={this.preview} onTry={onTry} />;
    this.flow.screen.value = { name: 'shop', view };
  }

  /** Each player in turn. The tanks change when the last is done. */
  private showFree({ seats, setup, client }: BattleSession): void {
    const { host } = this.flow;
    const visits = seats.map(({ pilot, view }) =>
      GarageVisit.free(setup.roster, pilot.tank, pilot.ownCrew(view).nextLoadout),
    );
    const apply = (): void => {
      client.setIntents(visits.map(({ id, buyer }) => [id, { ...IDLE_INTENT, refit: buyer.loadout }]));
      host.resume();
    };
    const showTurn = (turn: number): void => {
      const next = visits.at(turn + 1);
      this.show(visits[turn], null, {
        caption: visits.length > 1 ? `${visits[turn].buyer.name} · Sandbox` : 'Sandbox',
        doneLabel: next?.buyer.name ?? 'Drive it',
        saving: null,
        onDone: () => (next ? showTurn(turn + 1) : apply()),
        onBack: () => (turn > 0 ? showTurn(turn - 1) : host.showPause()),
      });
    };
    showTurn(0);
  }
}
