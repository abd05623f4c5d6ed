import axe from 'axe-core';
import type { Page } from 'playwright-core';

export const TOUCH_SIZES = [
  { width: 1180, height: 820 },
  { width: 820, height: 1180 },
  { width: 844, height: 390 },
];

/** Runs in the page: what is too small for a finger, is out of its reach, or lets it zoom or select. */
function touchFaults(): string[] {
  for (const animation of document.getAnimations())
    if (animation.effect.getTiming().iterations === 1) animation.finish();
  const scrolls = (box) => box && (/auto|scroll/.test(getComputedStyle(box).overflowY) || scrolls(box.parentElement));
  const targets = document.querySelectorAll('button, a, input, [data-button], [data-slot], [data-kit]');
  return [...targets].flatMap((target) => {
    const { left, top, right, bottom, width, height } = (target.closest('label') ?? target).getBoundingClientRect();
    if (width === 0 || !target.checkVisibility({ visibilityProperty: true })) return [];
    const faults = {
      small: Math.min(width, height) < 43.9,
      offScreen: left < -1 || right > innerWidth + 1 || ((top < -1 || bottom > innerHeight + 1) && !scrolls(target)),
      zooms: !!target.closest('.screen') && !/^(none|pan-y)$/.test(getComputedStyle(target).touchAction),
      selects: getComputedStyle(target).userSelect !== 'none' && !target.matches('input'),
    };
    const name = `${target.ariaLabel ?? target.textContent} at ${innerWidth}`;
    return Object.keys(faults).flatMap((fault) => (faults[fault] ? [`${name}: ${fault}`] : []));
  });
}

export function faultsAtThisSize(page: Page): Promise<string[]> {
  return page.evaluate(touchFaults);
}

/** What a finger would find wrong with the menu on show at any of the sizes, and what axe finds serious. */
export async function menuFaults(page: Page): Promise<string[]> {
  const faults = [];
  for (const size of TOUCH_SIZES) {
    await page.setViewportSize(size);
    faults.push(...(await faultsAtThisSize(page)));
  }
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  return [...faults, ...serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`))];
}
