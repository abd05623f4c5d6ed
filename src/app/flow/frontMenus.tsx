import type { JSX } from 'preact';
import { MAP_SIDE } from '../../content/maps.ts';
import { MODES } from '../../content/modes.ts';
import { connectedPads } from '../../input/gamepads.ts';
import { takeUnfinishedRestore } from '../../platform/backup/unfinishedRestore.ts';
import { hasWebGl2 } from '../../platform/graphicsSupport.ts';
import { ownMap } from '../../platform/ownMaps.ts';
import { settingsFault } from '../../platform/settings.ts';
import type { MenuEntry } from '../../ui/menu/menuButton.tsx';
import { ErrorScreen } from '../../ui/screens/errorScreen.tsx';
import { SettingsScreen } from '../../ui/screens/settingsScreen.tsx';
import { TitleScreen } from '../../ui/screens/titleScreen.tsx';
import { type BattleChoices, chosenMap, sideOf } from '../../ui/setup/battleChoices.ts';
import { isPluggedIn, keeping } from '../../ui/setup/party.ts';
import { SetupScreen } from '../../ui/setup/setupScreen.tsx';
import { type BattleOrder, freshSeed } from '../battleOrder.ts';
import type { Feature, Flow } from './flow.ts';
import { RememberedChoices } from './rememberedChoices.ts';

/** Looking through the maps shouldn't queue every one of them for making. */
const WARM_UP_AFTER_MS = 700;

function summaryOf(choices: BattleChoices): string {
  const { mode, players } = choices;
  return [MODES[mode].name, chosenMap(choices).name, ...(players.length > 1 ? [`${players.length} players`] : [])].join(
    ' · ',
  );
}

/** The screens outside a battle. */
export class FrontMenus {
  private readonly choices: RememberedChoices;
  private seed = freshSeed();
  private warmUpTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly flow: Flow,
    private readonly features: readonly Feature[],
    asked: Partial<BattleChoices>,
  ) {
    this.choices = new RememberedChoices(asked);
  }

  /** What Play would start. Players whose pads are missing sit it out, and a deleted map gives way to a shipped one. */
  get order(): BattleOrder {
    const choices = this.choices.current.value;
    const players = keeping(choices.players, (player) => isPluggedIn(player, connectedPads.value));
    return { choices: { ...choices, players, ownMap: ownMap(choices.ownMap)?.id }, seed: this.seed };
  }

  /** The same, for use: the next has another seed. */
  takeOrder(): BattleOrder {
    const { order } = this;
    clearTimeout(this.warmUpTimer);
    this.seed = freshSeed();
    return order;
  }

  showTitle(notice: string | null): void {
    const view = <this.Title notice={notice ?? takeUnfinishedRestore()} />;
    this.flow.screen.value = { name: 'menu', view, isOverTitleBattle: true, onFile: this.openFile };
    this.warmUp();
  }

  showSetup(): void {
    const { choices } = this;
    const onChange = (change: Partial<BattleChoices>): void => {
      choices.change(change);
      clearTimeout(this.warmUpTimer);
      this.warmUpTimer = setTimeout(() => this.warmUp(), WARM_UP_AFTER_MS);
    };
    const view = (
      <SetupScreen
        choices={choices.current}
        fault={choices.fault}
        onChange={onChange}
        onReset={() => choices.reset()}
        onStart={this.start}
        onFile={this.openFile}
        onBack={() => this.showTitle(null)}
      />
    );
    this.flow.screen.value = { name: 'setup', view, onFile: this.openFile };
  }

  showFault(error: unknown): void {
    const detail = error instanceof Error ? error.message : String(error);
    const fault = hasWebGl2() ? 'crash' : 'noWebGl2';
    this.flow.screen.value = {
      name: 'error',
      view: <ErrorScreen fault={fault} detail={detail} onBack={() => this.showTitle(null)} />,
    };
  }

  private showSettings(): void {
    const entries = this.features.flatMap((feature) => feature.settingsEntries?.() ?? []);
    const view = <SettingsScreen entries={entries} onBack={() => this.showTitle(null)} />;
    this.flow.screen.value = { name: 'settings', view, isOverTitleBattle: true };
  }

  private readonly Title = ({ notice }: { notice: string | null }): JSX.Element => {
    const { order, features } = this;
    const [play = { note: summaryOf(order.choices), onPress: () => this.start() }] = features.flatMap(
      (feature) => feature.ownPlay?.() ?? [],
    );
    const entries: MenuEntry[] = [
      { label: 'Play', icon: 'play', primary: true, sound: 'start', ...play },
      ...features.flatMap((feature) => feature.titleEntries?.(order) ?? []),
      { label: 'Set-up', note: 'Maps, modes and friends', icon: 'users', onPress: () => this.showSetup() },
      { label: 'Settings', note: 'Picture, sound and controls', icon: 'gear', onPress: () => this.showSettings() },
    ];
    return <TitleScreen notice={notice ?? settingsFault.value} entries={entries} onFile={this.openFile} />;
  };

  private readonly start = (): void => this.flow.play(this.takeOrder());

  private readonly openFile = (file: File): void => this.flow.openFile(file);

  /** A failure here is met again, and reported, when the battle is opened. */
  private warmUp(): void {
    const { choices, seed } = this.order;
    this.flow.loader.get().then(
      // A large map takes seconds, which are not spent on a guess.
      (loader) =>
        sideOf(choices) > MAP_SIDE ? loader.warmUpMatch() : loader.prepare({ kind: 'shipped', id: choices.map }, seed),
      () => {},
    );
  }
}
