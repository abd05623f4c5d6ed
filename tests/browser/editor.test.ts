import type { Page } from 'playwright-core';
import { PNG } from 'pngjs';
import { expect, inject, it } from 'vitest';
import { flatDistance, vec3 } from '../../src/core/vec3.ts';
import { GamePage } from './gamePage.ts';
import { menuFaults } from './screenAudit.ts';
import { browser } from './sharedBrowser.ts';
import { stageLaptop } from './stageLaptop.ts';

const VIEWPORT = { width: 1180, height: 820 };
const MIDDLE = { x: 590, y: 410 };
const SIDE = 32;

/** A plain, with a ridge from north to south across its middle. */
function ridgePng(): Buffer {
  const png = new PNG({ width: SIDE, height: SIDE });
  for (let at = 0; at < SIDE * SIDE; at++) {
    const grey = 255 * Math.min(1, Math.max(0, 2 - Math.abs((at % SIDE) - 15.5) / 2.5));
    png.data.set([grey, grey, grey, 255], 4 * at);
  }
  return PNG.sync.write(png);
}

/** One way of working the editor. Places are in CSS pixels. */
interface Hand {
  press(name: string): Promise<void>;
  stroke(...path: { x: number; y: number }[]): Promise<void>;
}

function buttonOf(page: Page, name: string) {
  return page.getByRole('button', { name, exact: true });
}

function mouseOn({ page }: GamePage): Hand {
  return {
    press: (name) => buttonOf(page, name).click(),
    async stroke(first, ...rest) {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
  };
}

/** Makes a map 64 m square of the ridge, and opens it in the editor. */
async function importRidge(game: GamePage, hand: Hand) {
  const { page } = game;
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), game.press('Open a map or heightmap')]);
  await chooser.setFiles({ name: 'ridge.png', mimeType: 'image/png', buffer: ridgePng() });
  await page.getByRole('slider', { name: 'Size' }).fill('128');
  await page.getByRole('slider', { name: 'Height' }).fill('12');
  await hand.press('Edit');
  return game.onScreen('editor');
}

/** Puts a place of the map in the middle of the screen, seen from straight above. */
function lookDownOn({ page }: GamePage, x: number, z: number) {
  const placement = { eye: vec3(x, 90, z + 1), target: vec3(x, 13, z) };
  return page.evaluate((where) => window.overburden.placeCamera(where), placement);
}

async function tapAt(game: GamePage, hand: Hand, x: number, z: number) {
  await lookDownOn(game, x, z);
  await hand.stroke(MIDDLE);
  return game.state();
}

/** Sculpts, tunnels through the ridge, places starts, and test-plays from inside the tunnel. */
async function makeAndTry(game: GamePage, hand: Hand, leaveTest: () => Promise<void>) {
  const imported = await game.state();
  await lookDownOn(game, 10, 10);
  await hand.stroke(MIDDLE, { x: 620, y: 410 }, { x: 650, y: 400 });
  const sculpted = await game.state();
  expect(sculpted.terrainHash).not.toBe(imported.terrainHash);
  await hand.press('Undo');
  expect((await game.state()).terrainHash).toBe(imported.terrainHash);
  await hand.press('Redo');
  expect((await game.state()).terrainHash).toBe(sculpted.terrainHash);

  for (const name of ['Path', 'Tunnel']) await hand.press(name);
  for (const x of [8, 56]) await tapAt(game, hand, x, 40);
  await hand.press('Build tunnel');
  for (const name of ['Place', 'Remove every start']) await hand.press(name);
  await tapAt(game, hand, 8, 54);
  const placed = await tapAt(game, hand, 56, 54);
  const starts = placed.editor.markers.filter(({ kind }) => kind === 'start');
  expect(starts.map(({ position }) => Math.round(position.x))).toEqual([8, 56]);

  await lookDownOn(game, 32, 40);
  for (const name of ['Cutaway', 'View']) await hand.press(name);
  await game.step(0);
  const before = await tapAt(game, hand, 32, 40);
  await hand.press('Test play');
  await game.onScreen('battle');
  const { player } = await game.step(12);
  expect(player.underground).toBe(true);
  expect(flatDistance(vec3(...player.position), vec3(32, 0, 40))).toBeLessThan(2);
  expect((await game.holding(['Space'], 45)).terrainHash).not.toBe(before.terrainHash);
  await leaveTest();
  const after = await game.onScreen('editor');
  expect([after.terrainHash, after.editor.undoSteps]).toEqual([before.terrainHash, 5]);
  expect([after.editor.markers, after.editor.cutawayM]).toEqual([before.editor.markers, before.editor.cutawayM]);
  expect(flatDistance(after.editor.camera.focus, before.editor.camera.focus)).toBeLessThan(0.5);
  return after;
}

async function expectKeptThroughReload(game: GamePage) {
  const { terrainHash, editor } = await game.state();
  await game.page.locator('.save-mark.saved').waitFor();
  await game.page.goto(`${inject('gameUrl')}?editor&clock=manual&quality=saver`);
  const reopened = await game.onScreen('editor');
  expect([reopened.terrainHash, reopened.editor.markers]).toEqual([terrainHash, editor.markers]);
}

/** The browser asks first during work on the whole map, and not once that is saved. */
async function closeOnlyWhenSaved(game: GamePage) {
  const { page } = game;
  const tryToClose = async () => {
    const outcome = new Promise((resolve) => {
      page.once('dialog', (dialog) => dialog.dismiss().then(() => resolve(dialog.type())));
      page.once('close', () => resolve('closed'));
    });
    await page.close({ runBeforeUnload: true });
    return outcome;
  };
  const [bar, saved] = [page.getByText('working over the whole map'), page.locator('.save-mark.saved')];
  await page.keyboard.press('KeyO');
  await saved.waitFor();

  // So small a map is done in a moment, unless each slice runs out of time and the next never comes.
  const slowness = await page.evaluateHandle(() => {
    const { setTimeout } = window;
    const held = [];
    let nowMs = performance.now();
    performance.now = () => (nowMs += 1000);
    window.setTimeout = (work, delayMs) => (delayMs === undefined ? held.push(work) : setTimeout(work, delayMs));
    return () => {
      delete performance.now;
      window.setTimeout = setTimeout;
      for (const work of held) work();
    };
  });
  await page.getByRole('slider', { name: 'Water' }).fill('34');
  await bar.waitFor();
  expect(await saved.count()).toBe(0);
  expect(await tryToClose()).toBe('beforeunload');

  await slowness.evaluate((end) => end());
  await bar.waitFor({ state: 'detached' });
  await saved.waitFor();
  expect((await game.state()).editor.undoSteps).toBe(1);
  expect(await tryToClose()).toBe('closed');
}

/** In a profile, since a tab that has none closes without a question. */
async function openTitle(options = {}) {
  const profile = await browser.newContext({
    viewport: VIEWPORT,
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
    ...options,
  });
  return GamePage.openIn(profile, `${inject('gameUrl')}?clock=manual&quality=saver`, { isBlind: true });
}

it('makes a map by mouse and trackpad, checks it, watches bots on it, and edits its scars', async () => {
  const game = await openTitle();
  const { page } = game;
  const hand = mouseOn(game);
  const hasEditorCode = () =>
    page.evaluate(() => performance.getEntriesByType('resource').some(({ name }) => name.includes('openEditor')));
  await game.onScreen('menu');
  expect(await hasEditorCode()).toBe(false);
  const opened = await importRidge(game, hand);
  expect(await hasEditorCode()).toBe(true);

  await page.mouse.move(MIDDLE.x, MIDDLE.y);
  const cameraAfter = async (key: string, move: () => Promise<void>) => {
    await page.keyboard.down(key);
    await move();
    await page.keyboard.up(key);
    return (await game.step(0)).editor.camera;
  };
  const drag = () => hand.stroke(MIDDLE, { x: 690, y: 410 });
  const pinched = await cameraAfter('Control', () => page.mouse.wheel(0, -25));
  expect(pinched.rangeM).toBeLessThan(0.9 * opened.editor.camera.rangeM);
  expect(await page.evaluate(() => visualViewport.scale * devicePixelRatio)).toBe(1);
  const turned = await cameraAfter('Alt', drag);
  expect(pinched.yaw - turned.yaw).toBeGreaterThan(0.3);
  const slid = await cameraAfter('Space', drag);
  expect(flatDistance(slid.focus, turned.focus)).toBeGreaterThan(3);
  const driven = await game.holding(['KeyW'], 12);
  expect(flatDistance(driven.editor.camera.focus, slid.focus)).toBeGreaterThan(2);
  expect(driven.terrainHash).toBe(opened.terrainHash);

  await makeAndTry(game, hand, () => page.keyboard.press('KeyT'));

  await page.keyboard.press('KeyX');
  await page.keyboard.press('KeyO');
  await page.getByRole('slider', { name: 'Water' }).fill('34');
  await page.keyboard.press('KeyK');
  await page.locator('.warning', { hasText: /Start 2 .*water/ }).click();
  expect(flatDistance((await game.step(1)).editor.camera.focus, vec3(56, 0, 54))).toBeLessThan(2);
  await page.keyboard.press('Control+KeyZ');
  await page.locator('.warning', { hasText: 'water' }).first().waitFor({ state: 'detached' });

  await page.keyboard.press('Shift+KeyT');
  expect((await game.onScreen('battle')).players).toEqual([]);
  await game.press('Editor');
  await game.onScreen('editor');
  await expectKeptThroughReload(game);

  const unscarred = await game.state();
  for (const name of ['Menu', 'Maps', 'Play ridge']) await game.press(name);
  await game.onScreen('battle');
  const scarred = await game.holding(['Space', 'ShiftLeft', 'KeyW'], 210);
  expect(scarred.terrainHash).not.toBe(unscarred.terrainHash);
  await page.keyboard.press('Escape');
  await game.press('Edit this field');
  expect((await game.onScreen('editor')).terrainHash).toBe(scarred.terrainHash);
  expect(await game.close()).toEqual([]);
});

it('makes a map by touch, where a second finger and a palm leave no mark and a pen’s pressure counts', async () => {
  const game = await openTitle({ hasTouch: true });
  const { page } = game;
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints: points.map((point, id) => ({ id, ...point })) });
  const hand: Hand = {
    // The browser makes a click of a tap a moment after the finger has lifted.
    async press(name) {
      await page.evaluate(() => {
        window.clicked = new Promise((done) => addEventListener('click', () => done(), { capture: true, once: true }));
      });
      await buttonOf(page, name).tap();
      await page.evaluate(() => window.clicked);
    },
    async stroke(...path) {
      for (const [index, point] of path.entries()) await touch(index === 0 ? 'touchStart' : 'touchMove', point);
      await touch('touchEnd');
    },
  };
  const opened = await importRidge(game, hand);

  // The first finger has begun to sculpt by the time that the second lands.
  await touch('touchStart', MIDDLE);
  await touch('touchMove', { x: 570, y: 410 });
  expect((await game.step(6)).terrainHash).not.toBe(opened.terrainHash);
  await touch('touchStart', { x: 570, y: 410 }, { x: 670, y: 410 });
  await touch('touchMove', { x: 520, y: 410 }, { x: 720, y: 410 });
  await touch('touchEnd');
  const pinched = await game.step(0);
  expect(pinched.editor.camera.rangeM).toBeLessThan(0.7 * opened.editor.camera.rangeM);
  await hand.stroke(...[590, 660].map((x) => ({ x, y: 410, radiusX: 60, radiusY: 50 })));
  const rested = await game.step(6);
  expect([rested.terrainHash, rested.editor]).toEqual([opened.terrainHash, { ...pinched.editor, undoSteps: 0 }]);

  await makeAndTry(game, hand, () => page.getByRole('button', { name: 'Editor' }).tap());

  await hand.press('Add');
  const penned = async (force: number) => {
    for (const type of ['mousePressed', 'mouseReleased'] as const)
      await devtools.send('Input.dispatchMouseEvent', { type, ...MIDDLE, button: 'left', pointerType: 'pen', force });
    const { terrainHash } = await game.state();
    await hand.press('Undo');
    return terrainHash;
  };
  await hand.press('Cutaway');
  const { terrainHash } = await game.state();
  expect(new Set([terrainHash, await penned(0.1), await penned(1)]).size).toBe(3);

  const faults = [];
  for (const names of [['Cutaway', 'Mask', 'Only'], ['Map'], ['Help']]) {
    for (const name of names) await hand.press(name);
    faults.push(...(await menuFaults(page)));
  }
  expect(faults).toEqual([]);
  await expectKeptThroughReload(game);
  await closeOnlyWhenSaved(game);
  expect(game.errors).toEqual([]);
});

it('draws nothing while idle, saves power, and brings the edited ground back after a lost context', async () => {
  const prepare = (page: Page) => page.addInitScript(stageLaptop);
  const options = { viewport: { width: 720, height: 300 }, reducedMotion: 'reduce', prepare } as const;
  const game = await GamePage.open(browser, inject('gameUrl'), options);
  const { page } = game;
  const hand = mouseOn(game);
  await page.evaluate(() => window.laptop.plug(false));
  await importRidge(game, hand);
  /** Waits for a spell in which the page asks for no frame, and gives the picture. */
  const stillPicture = async (afterFrames: number) => {
    await page.waitForFunction((count) => window.overburden.state().frames > count, afterFrames, { polling: 50 });
    await page.evaluate(async () => {
      for (let last = -1; last !== window.laptop.frameRequests; await new Promise((wake) => setTimeout(wake, 500)))
        last = window.laptop.frameRequests;
    });
    return PNG.sync.read(await page.screenshot({ clip: { x: 260, y: 60, width: 300, height: 120 } })).data;
  };
  const differingShare = (a: Buffer, b: Buffer) =>
    a.filter((value, at) => Math.abs(value - b[at]) > 12).length / a.length;
  await page.keyboard.press('Digit8');
  for (let count = 0; count < 7; count++) await page.keyboard.press('BracketRight');
  const plain = await stillPicture(0);
  const idle = await game.state();
  expect([idle.quality, await page.locator('#stage > canvas').evaluate(({ width }) => width)]).toEqual(['saver', 480]);

  await hand.stroke({ x: 340, y: 130 }, { x: 380, y: 130 });
  await page.mouse.move(20, 20);
  const edited = await stillPicture(idle.frames);
  const { frames, terrainHash } = await game.state();
  expect(differingShare(plain, edited)).toBeGreaterThan(0.1);
  await page.waitForTimeout(400);
  expect((await game.state()).frames).toBe(frames);

  await page.evaluate(() =>
    document.querySelector('#stage > canvas').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
  );
  expect(differingShare(edited, await stillPicture(frames))).toBeLessThan(0.02);
  expect((await game.state()).terrainHash).toBe(terrainHash);
  expect(await game.close()).toEqual([]);
});
