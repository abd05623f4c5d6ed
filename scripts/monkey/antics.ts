import { pick, type RandomStream, random, randomBetween } from '../../src/core/random.ts';
import { FILES } from './files.ts';
import type { Tab } from './tab.ts';

const KEYS = [
  ...[...'ABCDEFGHIJKLMNOPQRSTUVWXYZWASDWASDQE'].map((letter) => `Key${letter}`),
  ...[...'0123456789'].map((digit) => `Digit${digit}`),
  ...'ArrowUp ArrowDown ArrowLeft ArrowRight Space Space Enter Enter Tab Tab Tab Escape Escape'.split(' '),
  ...'ShiftLeft ShiftRight ControlLeft AltLeft Backspace Delete Home End PageUp PageDown F1 F3'.split(' '),
  ...'BracketLeft BracketRight Minus Equal Comma Period Slash Backquote'.split(' '),
];
const CHORDS = ['Control+KeyZ', 'Control+Shift+KeyZ', 'Control+KeyC', 'Control+KeyV', 'Control+KeyS', 'Shift+Tab'];
const TEXTS = ['<img src=x onerror=alert(1)>', '-1', '1e99', 'a/0', '((', ' ', 'Å中🙂'.repeat(30)];
const WINDOWS = [
  [844, 390],
  [480, 300],
  [390, 844],
  [640, 480],
  [1180, 820],
  [320, 200],
  [90, 500],
];
const CONTROLS = 'button, input, select, a, summary, [data-button], [data-slot]';

type Chance = RandomStream;
/** Says what it will do before it does it, so that the log holds the act that hung. */
type Antic = (tab: Tab, chance: Chance, say: (what: string) => void) => Promise<unknown>;

/** Usually on a control, since most of a screen is bare. Controls that are scrolled away are brought into view. */
async function spot({ page }: Tab, chance: Chance, controlShare: number) {
  const rolls = { x: random(chance), y: random(chance), which: random(chance), isAimed: random(chance) < controlShare };
  return page.evaluate(
    ([{ x, y, which, isAimed }, selector]) => {
      const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
      const controls = isAimed ? [...root.querySelectorAll(selector)].filter((one) => one.checkVisibility()) : [];
      const control = controls[Math.floor(which * controls.length)];
      control?.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
      const box = control?.getBoundingClientRect() ?? new DOMRect(0, 0, innerWidth, innerHeight);
      const at = { x: Math.round(box.x + x * box.width), y: Math.round(box.y + y * box.height) };
      const label = (control?.ariaLabel ?? control?.textContent ?? '').trim().slice(0, 30);
      return { at, name: `${at.x},${at.y} ${label}` };
    },
    [rolls, CONTROLS] as const,
  );
}

/** Takes it out if it is in, and otherwise puts it in. True if it is now in. */
function toggle<Item>(held: Set<Item>, item: Item): boolean {
  return !held.delete(item) && !!held.add(item);
}

const pressKey: Antic = async (tab, chance, say) => {
  const code = pick(chance, random(chance) < 0.12 ? CHORDS : KEYS);
  say(`press ${code}`);
  await tab.page.keyboard.press(code);
  tab.heldKeys.delete(code);
};

const holdKey: Antic = ({ page, heldKeys }, chance, say) => {
  const code = pick(chance, heldKeys.size > 2 ? [...heldKeys] : KEYS);
  const way = toggle(heldKeys, code) ? 'down' : 'up';
  say(`${code} ${way}`);
  return page.keyboard[way](code);
};

const type: Antic = ({ page }, chance, say) => {
  const text = pick(chance, TEXTS);
  say(`type ${text}`);
  return page.keyboard.insertText(text);
};

const click: Antic = async (tab, chance, say) => {
  const { at, name } = await spot(tab, chance, 0.75);
  const clickCount = random(chance) < 0.2 ? 2 : 1;
  say(`click ${name} ×${clickCount}`);
  await tab.page.mouse.click(at.x, at.y, { clickCount });
  tab.heldButtons.delete('left');
};

const drag: Antic = async (tab, chance, say) => {
  const button = pick(chance, [...tab.heldButtons, 'left', 'left', 'right', 'middle'] as const);
  const way = toggle(tab.heldButtons, button) ? 'down' : 'up';
  const { at, name } = await spot(tab, chance, 0.1);
  say(`${button} button ${way}, and to ${name}`);
  await tab.page.mouse[way]({ button });
  await tab.page.mouse.move(at.x, at.y, { steps: 2 });
};

const wheel: Antic = ({ page }, chance, say) => {
  const [x, y] = [randomBetween(chance, -200, 200), randomBetween(chance, -900, 900)].map(Math.round);
  say(`wheel ${x},${y}`);
  return page.mouse.wheel(x, y);
};

/** One of two fingers comes down or moves, and may then lift. */
const touch: Antic = async (tab, chance, say) => {
  const id = pick(chance, [0, 1]);
  const isDown = tab.fingers.has(id);
  const { at, name } = await spot(tab, chance, isDown ? 0 : 0.55);
  const lifts = random(chance) < 0.55;
  say(`finger ${id} ${isDown ? 'to' : 'on'} ${name}${lifts ? ', and up' : ''}`);
  tab.fingers.set(id, at);
  await tab.touch(isDown ? 'touchMove' : 'touchStart', [...tab.fingers.keys()]);
  if (!lifts) return;
  await tab.touch('touchEnd', [id]);
  tab.fingers.delete(id);
};

const resize: Antic = ({ page }, chance, say) => {
  const [width, height] = pick(chance, WINDOWS);
  say(`resize to ${width}×${height}`);
  return page.setViewportSize({ width, height });
};

const dropFile: Antic = ({ page, nextFile }, _, say) => {
  say(`drop ${nextFile}`);
  return page.evaluate(
    ([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    },
    [nextFile, [...FILES[nextFile]]] as const,
  );
};

const letTimePass: Antic = (tab, chance, say) => {
  const ticks = pick(chance, [1, 1, 3, 10, 30]);
  say(`step ${ticks}`);
  return tab.step(ticks);
};

const SHARES: readonly [Antic, number][] = [
  [pressKey, 18],
  [holdKey, 9],
  [type, 2],
  [click, 22],
  [drag, 9],
  [wheel, 4],
  [touch, 20],
  [resize, 3],
  [dropFile, 1],
  [letTimePass, 12],
];
const DECK = SHARES.flatMap(([antic, share]) => Array<Antic>(share).fill(antic));

export const playAntic: Antic = (tab, chance, say) => {
  tab.nextFile = pick(chance, Object.keys(FILES));
  return tab.despiteReload(() => pick(chance, DECK)(tab, chance, say), undefined);
};
