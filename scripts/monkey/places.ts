import { MODES } from '../../src/content/modes.ts';
import { LOADING, type Tab } from './tab.ts';

/** A screen or a dialog, and one way to it. */
interface Place {
  /** A selector. Where several places match, the monkey is in the last of them. */
  readonly mark: string;
  /** Another place, or a link. */
  readonly from: string;
  /** Buttons to press, by the start of their names, and other things to do. */
  readonly way: readonly (string | ((tab: Tab) => Promise<unknown>))[];
}

const menu = (label: string): string => `.screen[aria-label="${label}"]`;
const dialog = (label: string): string => `dialog[open][aria-label="${label}"]`;
const key = (code: string) => (tab: Tab) => tab.page.keyboard.press(code);
const click = (selector: string) => (tab: Tab) => tab.click(tab.page.locator(selector));
const opening = (button: string, file: string) => (tab: Tab) => {
  tab.nextFile = file;
  return tab.press(button);
};
const skipLesson = [key('Escape'), 'Skip this lesson', (tab: Tab) => tab.step(240)];

async function playToTheEnd(tab: Tab): Promise<void> {
  await tab.loaded();
  for (let done = 0; done <= MODES.skirmish.timeLimitTicks; done += 1200) await tab.step(1200, false);
}

async function scuttle(tab: Tab): Promise<void> {
  await tab.waitFor('.hud');
  await tab.game.holding(['KeyF'], 150);
}

const TOURNAMENT = '?map=range&mode=tournament&rounds=3&bots=1&clock=manual';
const FIRST_ROUND = ['Tools', click('.ware :text-is("Scuttle")'), 'Buy', 'To battle', scuttle];

export const PLACES: Readonly<Record<string, Place>> = {
  title: { mark: menu('Title'), from: '?', way: [] },
  setup: { mark: menu('Set-up'), from: 'title', way: ['Set-up'] },
  battle: { mark: '.hud', from: 'setup', way: ['Start'] },
  splitScreen: { mark: '.pane[data-split=true]', from: '?map=range&mode=teams&bots=2&players=2', way: [] },
  training: { mark: '.course', from: 'title', way: ['Training'] },
  triumph: {
    mark: '.screen.triumph',
    from: '?clock=manual',
    way: ['Training', (tab) => tab.waitFor('.course'), ...Array(6).fill(skipLesson).flat()],
  },
  pause: { mark: menu('Paused'), from: 'battle', way: [key('Escape')] },
  results: { mark: menu('Results'), from: '?map=range&mode=skirmish&bots=0&clock=manual', way: [playToTheEnd] },
  settings: { mark: menu('Settings'), from: 'title', way: ['Settings'] },
  controls: { mark: menu('Controls'), from: 'settings', way: ['Controls'] },
  rebinding: { mark: 'dialog[open].capture', from: 'controls', way: ['Keyboard', click('.panel .card')] },
  touchLayout: { mark: menu('Touch layout'), from: 'controls', way: ['Touch', 'Edit the layout'] },
  benchmark: { mark: '.screen.benchmarking', from: 'settings', way: ['Benchmark'] },
  benchmarkResults: { mark: `.veil${menu('Benchmark')}`, from: '?benchmark=1', way: [] },
  garage: { mark: menu('Garage'), from: TOURNAMENT, way: [] },
  standings: { mark: menu('Standings'), from: TOURNAMENT, way: FIRST_ROUND },
  podium: {
    mark: menu('Podium'),
    from: TOURNAMENT,
    way: [...FIRST_ROUND, 'Round 2', scuttle, 'Round 3', scuttle, 'Podium'],
  },
  savedTournament: {
    mark: menu('Saved tournament'),
    from: TOURNAMENT,
    way: [...FIRST_ROUND, 'Quit', 'Set-up', 'Tournament', 'Start'],
  },
  replays: { mark: menu('Replays'), from: 'title', way: ['Replays'] },
  replay: { mark: '.replay', from: 'replays', way: [opening('Open a file', 'pond-1.obreplay')] },
  library: { mark: menu('Maps'), from: 'editorMenu', way: ['Maps'] },
  import: { mark: menu('New map'), from: 'library', way: [opening('Import', 'hills.png')] },
  editor: { mark: '.editor', from: '?editor', way: [] },
  testPlay: { mark: '.back-to-editor', from: 'editor', way: ['Test play'] },
  editorMenu: { mark: dialog('Editor'), from: 'editor', way: ['Menu'] },
  editorHelp: { mark: dialog('The editor'), from: 'editor', way: [key('KeyH')] },
  mapDialog: { mark: 'dialog[open].named', from: 'library', way: ['More for'] },
  export: { mark: dialog('Export'), from: 'editorMenu', way: ['Export'] },
  backup: { mark: `${dialog('Backup')}, ${dialog('Restore')}`, from: 'settings', way: ['Backup'] },
  loading: { mark: LOADING, from: '?map=random&bots=2', way: [] },
};

/** The places from a link to this one. */
export function chainTo(name: string): string[] {
  const { from } = PLACES[name];
  return from in PLACES ? [...chainTo(from), name] : [name];
}
