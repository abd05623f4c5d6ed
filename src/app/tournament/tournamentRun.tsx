import { MAPS } from '../../content/maps.ts';
import type { StationId } from '../../input/stations.ts';
import { roundSetup, scarredMap } from '../../match/rounds.ts';
import type { BattleMap } from '../../protocol/setup.ts';
import { botsShop } from '../../rules/shop.ts';
import { isOver, isShopOpen, type RoundResult, settleRound, type Tournament } from '../../rules/tournament.ts';
import { GarageVisit } from '../../ui/garage/garageVisit.ts';
import { PodiumScreen } from '../../ui/tournament/podiumScreen.tsx';
import { StandingsScreen } from '../../ui/tournament/standingsScreen.tsx';
import type { BattleSession } from '../battle/battleSession.ts';
import type { BattlePlan } from '../flow/battlePlan.ts';
import { editFieldEntry } from '../flow/editField.ts';
import type { Flow } from '../flow/flow.ts';
import { waitFor } from '../flow/waiting.tsx';
import type { Garage } from '../garage/garage.tsx';
import type { Autosave } from './autosave.ts';
import type { Progress } from './progress.ts';

/** One tournament, from screen to screen: the garage, a round, the standings, and at last the podium. */
export class TournamentRun {
  /** By player. They last until the next round, so that a purchase can be undone until then. */
  private visits: GarageVisit[] = [];

  constructor(
    private readonly flow: Flow,
    private readonly garage: Garage,
    private progress: Progress,
    private readonly autosave: Autosave,
    private readonly playAgain: (finished: Progress) => void,
  ) {}

  /** `suspended` is the next round, if that was left part of the way through. */
  goOn(suspended: BattlePlan | null): void {
    if (suspended) this.playRound(suspended);
    else if (this.tournament.played === 0) this.showGarage(0);
    else this.showStandings(null);
  }

  private get tournament(): Tournament {
    return this.progress.save.tournament;
  }

  private get stations(): readonly StationId[] {
    return this.progress.save.stations as readonly StationId[];
  }

  private advance(tournament: Tournament, scars = this.progress.scars): void {
    this.progress = { ...this.progress, scars, save: { ...this.progress.save, tournament } };
    this.autosave.keep(this.progress);
  }

  private showGarage(player: number): void {
    this.flow.host.leave();
    if (this.visits.length === 0) this.openShop();
    const { played, rounds, contestants } = this.tournament;
    const isLast = player === this.stations.length - 1;
    const back = (): void => (played > 0 ? this.showStandings(null) : this.flow.showTitle());
    this.garage.show(this.visits[player], this.stations[player], {
      caption: `${this.stations.length > 1 ? `${contestants[player].name} · ` : ''}Round ${played + 1} of ${rounds}`,
      doneLabel: isLast ? 'To battle' : contestants[player + 1].name,
      saving: this.autosave,
      onDone: () => (isLast ? this.playRound() : this.showGarage(player + 1)),
      onBack: () => (player > 0 ? this.showGarage(player - 1) : back()),
    });
  }

  private openShop(): void {
    this.advance(botsShop(this.tournament));
    this.visits = this.stations.map(
      (_, id) =>
        new GarageVisit(this.tournament, id, (buyer) =>
          this.advance({ ...this.tournament, contestants: this.tournament.contestants.with(id, buyer) }),
        ),
    );
    // The battlefield is made while the players shop. A failure is met again when the round begins.
    this.nextMap().catch(() => {});
  }

  private async nextMap(): Promise<BattleMap> {
    const { save, scars, ground } = this.progress;
    if (!save.mapId || scars) return (scars ?? ground) as BattleMap;
    return (await this.flow.loader.get()).prepare({ kind: 'shipped', id: save.mapId }, this.tournament.seed).map;
  }

  private playRound(suspended?: BattlePlan): void {
    const { flow, stations } = this;
    const { save } = this.progress;
    const quit = (): void => this.flow.showTitle();
    flow.host.leave();
    waitFor(flow, { ...save, mode: 'tournament' }, this.nextMap(), quit, (map) => {
      const { map: field, ...setup } = roundSetup(this.tournament, map);
      const hour = save.hour ?? (save.mapId && MAPS[save.mapId].hour);
      this.visits = [];
      const { seed, played } = this.tournament;
      const isSaved = this.autosave.state.peek() !== 'off';
      const suspendAs = isSaved ? ({ kind: 'round', tournamentSeed: seed, played } as const) : undefined;
      const plan: BattlePlan = suspended ?? { ...setup, map: { kind: 'ready', map: field }, hour, stations };
      flow.host.open(
        { ...plan, basis: save.mapId ? { id: save.mapId, seed } : undefined },
        {
          suspendAs,
          // Leaving for the editor would end a tournament that isn't saved.
          pauseEntries: (session) => (isSaved ? [editFieldEntry(flow, session, plan)] : []),
          decided: (session) => this.settle(map, session),
          finished: ({ view }) => this.showStandings(view),
          quit,
        },
      );
    });
  }

  private settle(map: BattleMap, { view, world }: BattleSession): Promise<void> {
    const tournament = settleRound(this.tournament, view);
    const keepsScars = !isOver(tournament) && !isShopOpen(tournament);
    this.advance(tournament, keepsScars ? scarredMap(map, world.snapshot()) : null);
    return this.autosave.settled;
  }

  /** `result` is that of the round just played, if it is still at hand. */
  private showStandings(result: RoundResult | null): void {
    const { tournament } = this;
    const onNext = (): void => {
      if (isOver(tournament)) this.showPodium();
      else if (isShopOpen(tournament)) this.showGarage(0);
      else this.playRound();
    };
    const view = (
      <StandingsScreen
        {...this.shown()}
        result={result}
        entries={result ? this.flow.replays.watchEntry() : []}
        onNext={onNext}
      />
    );
    this.flow.screen.value = { name: 'results', view };
  }

  private showPodium(): void {
    this.flow.host.leave();
    const again = (): void => this.playAgain(this.progress);
    const view = <PodiumScreen {...this.shown()} preview={this.garage.preview} onAgain={again} />;
    this.flow.screen.value = { name: 'podium', view };
  }

  private shown(): { tournament: Tournament; mapName: string; saving: Autosave; onQuit(): void } {
    const { tournament, mapName } = this.progress.save;
    return { tournament, mapName, saving: this.autosave, onQuit: () => this.flow.showTitle() };
  }
}
