import { render } from 'preact';
import { InputError } from '../core/inputError.ts';
import { readKeyboardLayout } from '../input/keyLabels.ts';
import { prepareForOffline } from '../platform/offline.ts';
import { followStoredSettings, holdForVisit, settings } from '../platform/settings.ts';
import { followStoredPreferences, loadPreferences } from '../ui/controls/storedPreferences.ts';
import { DebugOverlay } from '../ui/debugOverlay.tsx';
import { Screens } from '../ui/screens.tsx';
import { DEFAULT_CHOICES } from '../ui/setup/battleChoices.ts';
import { freshSeed } from './battleOrder.ts';
import { BenchmarkFeature } from './benchmark/benchmarkFeature.ts';
import { soundMenus } from './flow/menuSounds.ts';
import { Game } from './game.ts';
import { Garage } from './garage/garage.tsx';
import { type Link, parseLink } from './link.ts';
import { pageApi } from './pageApi.ts';
import { Continuing } from './suspension/continuing.ts';
import { Tournaments } from './tournament/tournaments.tsx';
import { TrainingFeature } from './training/trainingFeature.tsx';

/** A bad link leads to the title, which says what is wrong with it. */
function readLink(): { link: Link; notice: string | null } {
  try {
    return { link: parseLink(location.search), notice: null };
  } catch (error) {
    if (error instanceof InputError) return { link: parseLink(''), notice: error.message };
    throw error;
  }
}

const { link, notice } = readLink();
loadPreferences();
followStoredPreferences();
followStoredSettings();
holdForVisit(link.settings);
settings.subscribe(({ reducedMotion }) => document.documentElement.classList.toggle('reduced-motion', reducedMotion));
soundMenus();
prepareForOffline();
const game = new Game(document.getElementById('stage') as HTMLElement, link);
const garage = new Garage(game, link.clock === 'manual');
const continuing = new Continuing(game);
game.features.push(continuing, new Tournaments(game, garage, link.startsBattle ? location.search : null), garage);
const training = new TrainingFeature(game);
game.features.push(training, game.library);
game.features.push(game.replays);
const benchmark = new BenchmarkFeature(game);
game.features.push(benchmark);
window.overburden = pageApi(game);
readKeyboardLayout();
// A battle's link means the same to everyone, whatever each has set up before.
const linked = { choices: { ...DEFAULT_CHOICES, ...link.choices }, seed: link.seed ?? freshSeed() };
if (link.benchmarkS) benchmark.run(link.benchmarkS);
else if (link.startsBattle) continuing.followLink(() => game.play(linked));
else if (link.opensEditor) game.library.editLast();
else game.showTitle(notice);

const { debug } = game.host;
render(
  <>
    <Screens screen={game.screen} />
    <training.Overlay />
    <game.library.overlay.View />
    <DebugOverlay report={debug.report} layers={debug.layers} onToggle={(layer) => debug.toggleLayer(layer)} />
  </>,
  document.getElementById('screens') as HTMLElement,
);
