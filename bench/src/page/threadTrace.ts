import type { Browser, Page } from 'playwright-core';

/** Times are in µs. `tdur` is the thread's own CPU time, which leaves out waiting for a core. */
interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
}

const SCRIPT_EVENTS = ['FunctionCall', 'RunMicrotasks', 'EvaluateScript'];

export interface ThreadTimes {
  /** All the script from the start of one frame to the next: the frame itself, messages, input, the HUD and garbage. */
  readonly scriptMs: number[];
  /** Every task, with style, layout and paint. */
  readonly taskMs: number[];
}

/** The CPU time of the page's thread while something is done. */
export async function traceThread(browser: Browser, page: Page, act: () => Promise<unknown>): Promise<ThreadTimes> {
  await browser.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline', 'v8.execute'],
  });
  await act();
  const all: TraceEvent[] = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const frame = all.find(({ name }) => name === 'FireAnimationFrame');
  if (!frame) throw new Error('The page drew no frame.');
  const events = all.filter(({ pid, tid }) => pid === frame.pid && tid === frame.tid).sort((a, b) => a.ts - b.ts);
  const times: ThreadTimes = { scriptMs: [], taskMs: [] };
  let scriptEnd = 0;
  for (const { name, ts, dur = 0, tdur = 0 } of events) {
    if (name === 'RunTask') times.taskMs.push(tdur / 1000);
    if (name === 'FireAnimationFrame') times.scriptMs.push(0);
    if (!SCRIPT_EVENTS.includes(name) || ts < scriptEnd || times.scriptMs.length === 0) continue;
    scriptEnd = ts + dur;
    times.scriptMs[times.scriptMs.length - 1] += tdur / 1000;
  }
  return times;
}
