import { GRAPHICS_PARTS, type GraphicsPart, QUALITIES } from '../../content/quality.ts';
import type { Settings } from '../../content/settings.ts';
import { TICK_S } from '../../content/units.ts';
import { spreadOf } from '../../core/percentile.ts';
import { FramePacer } from '../../platform/framePacer.ts';
import { awaitGpu, gpuNameOf } from '../../platform/graphicsSupport.ts';
import type { BenchmarkResult } from '../../ui/benchmark/benchmarkResult.ts';
import type { BattleSession } from '../battle/battleSession.ts';

function qualityOf({ quality, graphics }: Settings): string {
  const { name, graphics: usual } = QUALITIES[quality];
  const changed = (Object.keys(GRAPHICS_PARTS) as GraphicsPart[]).filter((part) => graphics[part] !== usual[part]);
  return [name, ...changed.map((part) => `${part} ${graphics[part]}`)].join(', ');
}

/** Plays a battle on the real clock, with no cap on its frames and none of its resolution given up. */
export function timeBattle(
  session: BattleSession,
  lengthS: number,
  left: AbortSignal,
  onSecond: (leftS: number) => void,
): Promise<BenchmarkResult> {
  const { renderer, canvas } = session.viewport;
  const frames: { atS: number; tick: number; scriptMs: number; drawCalls: number; triangles: number }[] = [];
  let shownS = Infinity;

  const result = (): BenchmarkResult => {
    // The first frame only starts the clock.
    const [first, ...timed] = frames;
    const last = frames[timed.length];
    const mean = (figure: 'drawCalls' | 'triangles'): number =>
      timed.reduce((sum, frame) => sum + frame[figure], 0) / timed.length;
    return {
      gpu: gpuNameOf(canvas),
      browser: `${navigator.userAgent}, ${navigator.hardwareConcurrency} cores`,
      quality: qualityOf(session.settings),
      widthPx: canvas.width,
      heightPx: canvas.height,
      frames: timed.length,
      lengthS: last.atS - first.atS,
      frameMs: spreadOf(timed.map(({ atS }, index) => 1000 * (atS - frames[index].atS))),
      scriptMs: spreadOf(timed.map(({ scriptMs }) => scriptMs)),
      drawCalls: mean('drawCalls'),
      triangles: mean('triangles'),
      battlePace: ((last.tick - first.tick) * TICK_S) / (last.atS - first.atS),
    };
  };

  return new Promise((resolve, reject) => {
    const stop = (): void => {
      pacer.stop();
      session.pause();
    };
    const frame = (dtS: number, atS: number): void => {
      const startMs = performance.now();
      session.play(dtS || TICK_S);
      const scriptMs = performance.now() - startMs;
      const { drawCalls, triangles } = renderer.stats();
      frames.push({ atS, tick: session.view.tick, scriptMs, drawCalls, triangles });
      const leftS = Math.ceil(lengthS - (atS - frames[0].atS));
      if (leftS <= 0) {
        stop();
        resolve(result());
      } else if (leftS < shownS) onSecond(leftS);
      shownS = leftS;
    };
    const pacer = new FramePacer(
      (dtS, atS) => {
        try {
          frame(dtS, atS);
        } catch (error) {
          stop();
          reject(error);
        }
      },
      () => Infinity,
    );
    left.addEventListener('abort', () => pacer.stop());
    awaitGpu(canvas);
    session.run();
    pacer.run();
  });
}
