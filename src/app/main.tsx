import { render } from 'preact';
import { InputError } from '../core/inputError.ts';
import { readKeyboardLayout } from '../input/keyLabels.ts';
import { DebugOverlay } from '../ui/debugOverlay.tsx';
import { Screens } from '../ui/screens.tsx';
import { Game } from './game.ts';
import { type Link, parseLink } from './link.ts';
import { pageApi } from './pageApi.ts';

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
const game = new Game(document.getElementById('stage') as HTMLElement, link);
window.overburden = pageApi(game);
readKeyboardLayout();
if (link.startsBattle) game.start();
else game.showTitle(notice);

const { debug } = game;
render(
  <>
    <Screens screen={game.screen} chosenMap={game.chosenMap} chosenKit={game.chosenKit} actions={game} />
    <DebugOverlay report={debug.report} layers={debug.layers} onToggle={(layer) => debug.toggleLayer(layer)} />
  </>,
  document.getElementById('screens') as HTMLElement,
);
