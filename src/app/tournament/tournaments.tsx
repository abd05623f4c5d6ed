import { signal } from '@preact/signals';
import { MAPS } from '../../content/maps.ts';
import type { TournamentSave } from '../../formats/tournamentSave.ts';
import { refusalOf } from '../../platform/refusal.ts';
import { newTournament } from '../../rules/tournament.ts';
import type { MenuEntry } from '../../ui/menu/menuButton.tsx';
import { progressLine, SavedQuestion } from '../../ui/tournament/savedQuestion.tsx';
import { type BattleOrder, freshSeed, planOf } from '../battleOrder.ts';
import type { BattlePlan } from '../flow/battlePlan.ts';
import type { Feature, Flow } from '../flow/flow.ts';
import { waitFor } from '../flow/waiting.tsx';
import type { Garage } from '../garage/garage.tsx';
import { Autosave } from './autosave.ts';
import { lookAtShelf, type Progress, type Shelved, unshelve } from './progress.ts';
import { TournamentRun } from './tournamentRun.tsx';

/** Starts tournaments and goes on with the saved one, which nothing replaces without the player's word. */
export class Tournaments implements Feature {
  private readonly saved = signal<TournamentSave | null>(null);
  /** Of the last tournament played here. */
  private autosave: Autosave | null = null;

  /** `link` is the page's query string, if that is about to start a battle. */
  constructor(
    private readonly flow: Flow,
    private readonly garage: Garage,
    private link: string | null,
  ) {
    // The title is reached in many ways, a fault among them, and each time it offers what is saved by then.
    flow.screen.subscribe(({ name }) => name === 'menu' && void this.look());
  }

  titleEntries(order: BattleOrder): readonly MenuEntry[] {
    const save = this.saved.value;
    // As on the set-up screen, another mode's opponents aren't carried over.
    const change =
      order.choices.mode !== 'tournament' && ({ mode: 'tournament', bots: null, skills: null, teams: null } as const);
    const start = (): void => this.flow.play({ ...order, choices: { ...order.choices, ...change }, seed: freshSeed() });
    const fresh: MenuEntry = { label: 'Tournament', note: 'Win, shop, win again', icon: 'trophy', onPress: start };
    if (!save) return [fresh];
    const goOn = (): void => this.afterLook(save, (shelved) => this.resume(shelved, null));
    return [{ label: 'Continue', note: progressLine(save), icon: fresh.icon, onPress: goOn }, fresh];
  }

  takesOrder(order: BattleOrder): boolean {
    const { link } = this;
    this.link = null;
    if (order.choices.mode !== 'tournament') return false;
    const { choices, ground = null, seed } = order;
    const { roster, stations, hour } = planOf(order);
    const save: TournamentSave = {
      tournament: newTournament(roster, seed, choices.rounds),
      mapId: ground ? null : choices.map,
      mapName: ground?.name ?? MAPS[choices.map].name,
      hour,
      stations,
      link,
    };
    this.flow.host.leave();
    this.offer({ save, ground, scars: null });
    return true;
  }

  private offer(fresh: Progress): void {
    const { link } = fresh.save;
    this.afterLook(fresh.save, (shelved) => {
      if (link !== null && shelved.save?.link === link) this.resume(shelved, fresh);
      else if (shelved.save || shelved.refusal) this.ask(shelved, fresh);
      else this.begin(fresh, shelved, true);
    });
  }

  private ask(shelved: Shelved, fresh: Progress): void {
    const start = (isSaved: boolean): void => this.begin(fresh, shelved, isSaved);
    const view = (
      <SavedQuestion
        save={shelved.save}
        refusal={shelved.refusal}
        onContinue={() => this.resume(shelved, fresh)}
        onReplace={() => start(true)}
        onUnsaved={() => start(false)}
        onBack={() => this.flow.showTitle()}
      />
    );
    this.flow.screen.value = { name: 'question', view };
  }

  /** `fresh` is what the player is offered if the saved one can't be used. */
  private resume(shelved: Shelved, fresh: Progress | null): void {
    const { save, parts } = shelved;
    const refuse = (refusal: string | null): void => {
      if (fresh) this.ask({ parts, save: null, refusal }, fresh);
      else this.flow.showTitle(refusal ?? 'The saved tournament has been finished in another tab.');
    };
    if (!save) {
      refuse(shelved.refusal);
      return;
    }
    this.wait(
      save,
      Promise.all([unshelve(save, parts).catch(refusalOf), this.suspendedRound(save)]),
      ([found, round]) => {
        if (typeof found === 'string') refuse(found);
        else this.run(found, new Autosave(parts.stamp, found), round);
      },
    );
  }

  /** A round that can't be read is played from its start, and its pause screen says why. */
  private async suspendedRound({ tournament: { seed, played } }: TournamentSave): Promise<BattlePlan | null> {
    const found = await this.flow.host.shelves.round.recall();
    const origin = found?.battle.origin;
    return found && origin?.kind === 'round' && origin.tournamentSeed === seed && origin.played === played
      ? found.plan
      : null;
  }

  /** A saved tournament takes the place of the last, and of any round of it. */
  private begin(fresh: Progress, { parts }: Shelved, isSaved: boolean): void {
    if (isSaved) void this.flow.host.shelves.round.clear();
    this.run(fresh, new Autosave(parts.stamp, null, isSaved), null);
  }

  private run(progress: Progress, autosave: Autosave, round: BattlePlan | null): void {
    this.autosave = autosave;
    const again = ({ save, ground }: Progress): void => {
      const tournament = newTournament(save.tournament.contestants, freshSeed(), save.tournament.rounds);
      this.offer({ save: { ...save, tournament }, ground, scars: null });
    };
    new TournamentRun(this.flow, this.garage, progress, autosave, again).goOn(round);
  }

  private async look(): Promise<Shelved> {
    await this.autosave?.settled;
    const shelved = await lookAtShelf();
    this.saved.value = shelved.save;
    return shelved;
  }

  /** Another tab may have played on since the last look. */
  private afterLook(about: TournamentSave, goOn: (shelved: Shelved) => void): void {
    this.wait(about, this.look(), goOn);
  }

  private wait<Result>(about: TournamentSave, work: Promise<Result>, goOn: (result: Result) => void): void {
    waitFor(this.flow, { ...about, mode: 'tournament' }, work, () => this.flow.showTitle(), goOn);
  }
}
