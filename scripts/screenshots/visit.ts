import { writeFileSync } from 'node:fs';
import type { Browser, Page } from 'playwright-core';
import type { PageState } from '../../src/app/pageState.ts';
import { loadMap } from '../../src/cli/loadMap.ts';
import type { TeamView } from '../../src/protocol/view.ts';
import type { Placement } from '../../src/render/camera/rig.ts';
import { VoxelWorld } from '../../src/voxel/world.ts';
import { Driver } from '../../tests/browser/driver.ts';
import { GamePage } from '../../tests/browser/gamePage.ts';
import { fromRoot } from '../root.js';

const VIEWPORT = { width: 1280, height: 720 };
const QUALITY = 0.8;
const WAIT_STRIDE_TICKS = 6;
const LONGEST_WAIT_TICKS = 60 * 150;

/** Counts the shader programs that the page makes. */
const COUNT_SHADERS = `{
  const { linkProgram } = WebGL2RenderingContext.prototype;
  window.shadersMade = 0;
  WebGL2RenderingContext.prototype.linkProgram = function (program) {
    window.shadersMade++;
    linkProgram.call(this, program);
  };
}`;

export interface Cost {
  readonly view: string;
  readonly drawCalls: number;
  readonly triangles: number;
}

interface PictureFile {
  /** From the project's root. */
  readonly path: string;
  readonly widthPx?: number;
}

export function inGallery(name: string): PictureFile {
  return { path: `docs/gallery/${name}.webp` };
}

/** One battle in the built game. Ticks pass undrawn, since drawing is what takes the time. */
export class Visit {
  readonly costs: Cost[] = [];
  readonly page: Page;
  private shadersAtStart = 0;
  private loadedWorld: VoxelWorld | null = null;

  private constructor(
    private readonly game: GamePage,
    private readonly query: URLSearchParams,
  ) {
    this.page = game.page;
  }

  static async open(browser: Browser, url: string, link: string): Promise<Visit> {
    const query = new URLSearchParams({
      quality: 'balanced',
      // A seed would make a battle of the editor's link.
      ...(link === 'editor' ? {} : { seed: '1' }),
      clock: 'manual',
      ...Object.fromEntries(new URLSearchParams(link)),
    });
    const prepare = (page: Page) => page.addInitScript(COUNT_SHADERS);
    const visit = new Visit(await GamePage.open(browser, `${url}?${query}`, { viewport: VIEWPORT, prepare }), query);
    await visit.game.onScreen(query.has('editor') ? 'editor' : 'battle');
    await visit.showHud(false);
    visit.shadersAtStart = await visit.page.evaluate('shadersMade');
    return visit;
  }

  get mapId(): string {
    return String(this.query.get('map'));
  }

  /** The map as it was before the battle. */
  async world(): Promise<VoxelWorld> {
    this.loadedWorld ??= new VoxelWorld((await loadMap(this.mapId, Number(this.query.get('seed')))).world);
    return this.loadedWorld;
  }

  /** By the keyboard alone, the look follows the hull. */
  async driver(by: 'mouse' | 'keyboard'): Promise<Driver> {
    const mouse = { x: VIEWPORT.width / 2, y: VIEWPORT.height / 2 };
    if (by === 'mouse') await this.page.mouse.click(mouse.x, mouse.y);
    return new Driver(this, mouse, await this.holding([], 30));
  }

  skip(ticks: number): Promise<TeamView> {
    return this.page.evaluate(async (count) => {
      await window.overburden.step(count, { draw: false });
      return window.overburden.view();
    }, ticks);
  }

  async holding(keys: string[], ticks: number): Promise<PageState> {
    for (const key of keys) await this.page.keyboard.down(key);
    await this.skip(ticks);
    for (const key of keys) await this.page.keyboard.up(key);
    return this.game.state();
  }

  /** Runs the match on until `find` finds something, given the view and the one before it. */
  async until<Found>(what: string, find: (view: TeamView, before: TeamView) => Found | undefined): Promise<Found> {
    let before = await this.skip(0);
    for (let ticks = 0; ticks < LONGEST_WAIT_TICKS; ticks += WAIT_STRIDE_TICKS) {
      const view = await this.skip(WAIT_STRIDE_TICKS);
      const found = find(view, before);
      if (found) return found;
      before = view;
    }
    throw new Error(`The battle never showed ${what}.`);
  }

  /** Draws this moment, and notes what that took. null is the player's own camera. */
  async draw(view: string, camera: Placement | null, files: readonly PictureFile[] = []): Promise<void> {
    const widthsPx = files.map(({ widthPx = VIEWPORT.width }) => widthPx);
    const { drawCalls, triangles, urls } = await this.page.evaluate(
      async ([placement, widths, quality]) => {
        window.overburden.placeCamera(placement);
        await window.overburden.step(0);
        // The picture can be read only until this task ends.
        const canvas = document.querySelector<HTMLCanvasElement>('#stage > canvas');
        const urls = widths.map((width) => {
          const height = (width * canvas.height) / canvas.width;
          const copy = Object.assign(document.createElement('canvas'), { width, height });
          const pen = copy.getContext('2d', { willReadFrequently: true });
          pen.imageSmoothingQuality = 'high';
          pen.drawImage(canvas, 0, 0, width, height);
          return copy.toDataURL('image/webp', quality);
        });
        return { ...window.overburden.state(), urls };
      },
      [camera, widthsPx, QUALITY] as const,
    );
    this.costs.push({ view, drawCalls, triangles });
    files.forEach(({ path }, index) => {
      writeFileSync(fromRoot(path), Buffer.from(urls[index].split(',')[1], 'base64'));
      this.announce(path);
    });
  }

  /** What the player sees, HUD and all. */
  async drawWithHud(name: string, path = `docs/gallery/${name}.jpg`): Promise<void> {
    await this.showHud(true);
    await this.draw(name, null);
    await this.page.screenshot({ path: fromRoot(path), quality: 100 * QUALITY, animations: 'disabled' });
    await this.showHud(false);
    this.announce(path);
  }

  /** Returns what went wrong in the page. */
  async close(): Promise<string[]> {
    const compiled = (await this.page.evaluate<number>('shadersMade')) - this.shadersAtStart;
    await this.page.close();
    return [
      ...this.game.errors,
      ...(compiled > 0 && !this.query.has('editor') ? [`${compiled} shaders were compiled in play.`] : []),
    ];
  }

  /** While it shows, each change to it has the browser paint the whole window again. The editor is worked through it. */
  private async showHud(isShown: boolean): Promise<void> {
    await this.page.locator('#screens').evaluate((screens, shown) => {
      screens.style.display = shown ? '' : 'none';
    }, isShown || this.query.has('editor'));
  }

  private announce(path: string): void {
    const { drawCalls, triangles } = this.costs[this.costs.length - 1];
    console.log(`${path.padEnd(32)} ${String(drawCalls).padStart(4)} draws ${String(triangles).padStart(7)} triangles`);
  }
}
