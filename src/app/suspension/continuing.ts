import { MODES } from '../../content/modes.ts';
import type { SuspendedBattle } from '../../formats/suspendedBattle.ts';
import { isReturnVisit } from '../../platform/pageLifecycle.ts';
import type { MenuEntry } from '../../ui/menu/menuButton.tsx';
import { DEFAULT_CHOICES } from '../../ui/setup/battleChoices.ts';
import type { BattlePlan } from '../flow/battlePlan.ts';
import type { Feature, Flow } from '../flow/flow.ts';
import { waitFor } from '../flow/waiting.tsx';
import { parseLink } from '../link.ts';
import type { BattleShelf } from './battleShelf.ts';

/** Offers a suspended single battle on the title. A tournament offers its own round. */
export class Continuing implements Feature {
  private readonly shelf: BattleShelf;

  constructor(private readonly flow: Flow) {
    this.shelf = flow.host.shelves.single;
    flow.screen.subscribe(({ name }) => name === 'menu' && void this.shelf.look());
  }

  titleEntries(): readonly MenuEntry[] {
    const [battle, refusal] = [this.shelf.battle.value, this.shelf.refusal.value];
    if (!battle && !refusal) return [];
    const note = battle ? MODES[battle.mode].name : 'It can’t be opened';
    const onPress = (): void => (battle ? this.recall(battle) : this.flow.showTitle(refusal));
    return [{ label: 'Continue battle', note, icon: 'next', sound: 'start', onPress }];
  }

  /** A reloaded or discarded tab still has the link that began its battle, and must not begin it again. */
  followLink(play: () => void): void {
    const { host } = this.flow;
    if (!isReturnVisit()) {
      play();
      return;
    }
    const looks = Object.values(host.shelves).map((shelf) => shelf.look());
    host.loading = Promise.all(looks).then((battles) => {
      if (battles.some((battle) => battle?.visit === location.search)) return this.flow.showTitle();
      play();
      return host.loading;
    });
  }

  private recall(about: SuspendedBattle): void {
    const { flow, shelf } = this;
    const back = (): void => flow.showTitle();
    waitFor(flow, { ...about, mapId: null }, shelf.recall(), back, (found) => {
      if (found) this.play(found.battle, found.plan);
      else flow.showTitle(shelf.refusal.value ?? 'That battle has been finished in another tab.');
    });
  }

  private play({ origin, seed }: SuspendedBattle, plan: BattlePlan): void {
    if (origin.kind !== 'single' || plan.map.kind !== 'ready') return;
    const choices = { ...DEFAULT_CHOICES, ...parseLink(origin.link).choices };
    const basis = origin.isOwnMap ? undefined : { id: choices.map, seed, side: choices.side };
    this.flow.play({
      choices,
      seed,
      ground: origin.isOwnMap ? plan.map.map : undefined,
      suspended: { ...plan, basis },
    });
  }
}
