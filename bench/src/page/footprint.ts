import type { Browser } from 'playwright-core';

/** In MB of 2^20 bytes. */
export interface Footprint {
  /** The game's tab: the page and all its workers, with their JavaScript, array buffers and WASM. */
  readonly tab: number;
  /** The GPU's process, in which the software renderer keeps every texture and buffer. */
  readonly gpu: number;
}

interface TraceEvent {
  readonly pid: number;
  readonly args?: { readonly dumps?: { readonly process_totals?: { readonly private_footprint_bytes?: string } } };
}

/** Private memory, as Chromium's task manager shows it. With `isCollected`, garbage is collected first. */
export async function footprintOf(browser: Browser, isCollected: boolean): Promise<Footprint> {
  const devtools = await browser.newBrowserCDPSession();
  const events: TraceEvent[] = [];
  devtools.on('Tracing.dataCollected', ({ value }) => events.push(...(value as unknown as TraceEvent[])));
  const traceConfig = { includedCategories: ['disabled-by-default-memory-infra'], excludedCategories: ['*'] };
  await devtools.send('Tracing.start', { traceConfig: { ...traceConfig, memoryDumpConfig: {} } });
  // What the first dump's collection frees is gone only by the second.
  for (let dump = isCollected ? 2 : 1; dump > 0; dump--) {
    await devtools.send('Tracing.requestMemoryDump', { deterministic: isCollected, levelOfDetail: 'light' });
  }
  await Promise.all([
    new Promise((done) => devtools.once('Tracing.tracingComplete', done)),
    devtools.send('Tracing.end'),
  ]);
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  await devtools.detach();
  const bytesOf = (event?: TraceEvent): number =>
    Number.parseInt(event?.args?.dumps?.process_totals?.private_footprint_bytes ?? '0', 16);
  const largestMb = (kind: string): number => {
    const dumps = processInfo.map(({ id, type }) =>
      events.findLast((one) => type === kind && one.pid === id && bytesOf(one)),
    );
    const bytes = Math.max(...dumps.map(bytesOf));
    if (bytes === 0) throw new Error(`Chromium reported no memory for a ${kind} process.`);
    return bytes / 2 ** 20;
  };
  return { tab: largestMb('renderer'), gpu: largestMb('GPU') };
}
