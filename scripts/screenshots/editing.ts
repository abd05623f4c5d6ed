import type { Page } from 'playwright-core';
import type { Visit } from './visit.ts';

type Place = readonly [x: number, y: number];

function press(page: Page, name: string): Promise<void> {
  return page.getByRole('button', { name, exact: true }).dispatchEvent('click');
}

async function type(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

/** Rests at each place for `ticks`. */
async function stroke(page: Page, places: readonly Place[], ticks = 0): Promise<void> {
  await page.mouse.move(...places[0]);
  await page.mouse.down();
  for (const place of places) {
    await page.mouse.move(...place);
    await page.evaluate(async (count) => {
      for (let done = 0; done < count; done += 4) await window.overburden.step(4, { draw: false });
    }, ticks);
  }
  await page.mouse.up();
}

/** The guide's pictures: a fair map of two hills, a tunnel through each, and the check. */
export async function shootEditing(visit: Visit): Promise<void> {
  const { page } = visit;
  const shoot = (name: string) => visit.drawWithHud(`editor ${name}`, `docs/editor/${name}.jpg`);
  await press(page, 'Symmetry');
  await page.getByLabel('Kind of symmetry').selectOption('halfTurn');
  await press(page, 'Symmetry on');
  await type(page, 'BracketRight', 'BracketRight', 'BracketRight', 'BracketRight', 'Shift+BracketRight');
  await stroke(
    page,
    [
      [520, 420],
      [570, 435],
      [630, 445],
    ],
    72,
  );
  await type(page, 'KeyP');
  await press(page, 'Tunnel');
  for (const place of [
    [555, 535],
    [600, 335],
  ] as const)
    await stroke(page, [place]);
  await page.mouse.move(620, 430);
  for (let notch = 0; notch < 2; notch++) await page.mouse.wheel(0, -150);
  await shoot('path');

  await type(page, 'Enter', 'Digit8', 'KeyX', 'KeyJ');
  for (let notch = 0; notch < 2; notch++) await page.mouse.wheel(0, -150);
  await shoot('cutaway');

  await type(page, 'KeyX', 'KeyJ', 'Digit0', 'KeyK', 'Home');
  await visit.skip(60);
  await page.getByText(/warnings?$|Nothing to mend/).waitFor();
  await shoot('check');
}
