import { PNG } from 'pngjs';
import { beforeAll, describe, expect, inject, it } from 'vitest';
import { GamePage } from './gamePage.ts';
import { browser } from './sharedBrowser.ts';

function countLinks() {
  const { linkProgram } = WebGL2RenderingContext.prototype;
  window.linked = 0;
  WebGL2RenderingContext.prototype.linkProgram = function (program) {
    window.linked++;
    linkProgram.call(this, program);
  };
}

describe('the picture of a fight at dusk', () => {
  let game: GamePage;

  beforeAll(async () => {
    game = await GamePage.open(browser, `${inject('gameUrl')}?map=valley&bots=7&hour=19.9&clock=manual&quality=saver`, {
      prepare: (page) => page.addInitScript(countLinks),
    });
    await game.onScreen('battle');
  });

  it('compiles no shader in play', async () => {
    const loaded = await game.page.evaluate(() => window.linked);
    await game.holding(['KeyW', 'Space'], 20);
    await game.holding(['KeyW', 'ShiftLeft'], 200);
    await game.holding(['KeyE', 'Space'], 200);
    expect(loaded).toBeGreaterThan(5);
    expect(await game.page.evaluate(() => window.linked)).toBe(loaded);
  });

  it('comes back the same after the graphics are lost', async () => {
    const pictures = await game.page.evaluate(async () => {
      await window.overburden.step(0);
      const canvas = document.querySelector('#stage > canvas');
      const before = canvas.toDataURL();
      const heard = (name) => new Promise((resolve) => canvas.addEventListener(name, resolve, { once: true }));
      const graphics = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
      graphics.loseContext();
      await heard('webglcontextlost');
      setTimeout(() => graphics.restoreContext());
      await heard('webglcontextrestored');
      return [before, canvas.toDataURL()];
    });
    const [before, after] = pictures.map((url) => PNG.sync.read(Buffer.from(url.split(',')[1], 'base64')).data);
    const differing = before.filter((value, index) => Math.abs(value - after[index]) > 12).length;
    expect(new Set(before).size).toBeGreaterThan(100);
    expect(differing / before.length).toBeLessThan(0.02);
    expect(game.errors).toEqual([]);
  });
});
