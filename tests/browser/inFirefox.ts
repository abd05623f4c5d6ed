import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import sirv from 'sirv';
import { ensureFirefox } from '../../scripts/firefox.js';
import { fromRoot } from '../../scripts/root.js';
import type { Proof } from '../../src/match/proof.ts';

/** Playwright drives only its own build of Firefox, so this page drives the game, and posts what came of it. */
const DRIVER = `<!doctype html><iframe src="/?clock=manual"></iframe><script type="module">
  const frame = document.querySelector('iframe');
  await new Promise((resolve) => addEventListener('load', resolve));
  const report = { browser: navigator.userAgent, proofs: [] };
  try {
    for (const file of await (await fetch('/files')).json())
      report.proofs.push(await frame.contentWindow.overburden.replay(frame.contentWindow.Uint8Array.from(file)));
  } catch (error) {
    report.error = String(error);
  }
  fetch('/report', { method: 'POST', body: JSON.stringify(report) });
</script>`;

/** All that isn't for this machine goes to a proxy that is the test's own server, and no farther. */
function preferences(port: number): string {
  const proxies = ['http', 'ssl'].flatMap((kind) => [
    [`network.proxy.${kind}`, '127.0.0.1'],
    [`network.proxy.${kind}_port`, port],
  ]);
  const all = {
    ...Object.fromEntries(proxies),
    'network.proxy.type': 1,
    'network.proxy.failover_direct': false,
    'network.proxy.allow_bypass': false,
    'network.trr.mode': 5,
    'network.dns.disablePrefetch': true,
    'network.connectivity-service.enabled': false,
    'network.captive-portal-service.enabled': false,
    'browser.shell.checkDefaultBrowser': false,
    'browser.aboutwelcome.enabled': false,
    'browser.newtabpage.enabled': false,
    'datareporting.policy.dataSubmissionEnabled': false,
    'dom.ipc.processPrelaunch.enabled': false,
    'dom.serviceWorkers.enabled': false,
  };
  return Object.entries(all)
    .map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`)
    .join('\n');
}

/** Plays replay files with the built game in a headless Firefox. */
export async function proveInFirefox(files: readonly Uint8Array[], patienceMs: number): Promise<Proof[]> {
  const path = ensureFirefox();
  const game = sirv(fromRoot('dist'), { dev: true });
  const server = createServer(async (request, response) => {
    if (request.url === '/driver') response.setHeader('content-type', 'text/html').end(DRIVER);
    else if (request.url === '/files') response.end(JSON.stringify(files.map((file) => [...file])));
    else if (request.url === '/report') server.emit('report', JSON.parse(await text(request)), response.end());
    else game(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const profile = mkdtempSync(join(tmpdir(), 'overburden-firefox-'));
  writeFileSync(join(profile, 'user.js'), preferences(port));
  const args = ['--headless', '--no-remote', '--profile', profile, `http://127.0.0.1:${port}/driver`];
  const firefox = spawn(path, args, { stdio: 'ignore', env: { ...process.env, HOME: profile } });
  const exit = once(firefox, 'exit');
  try {
    const [report] = await Promise.race([
      once(server, 'report', { signal: AbortSignal.timeout(patienceMs) }),
      exit.then(([code]) => [{ error: `It ended, with exit code ${code}.` }]),
    ]);
    if (report.error || !report.browser.includes('Firefox'))
      throw new Error(`Firefox: ${report.error ?? report.browser}`);
    return report.proofs;
  } finally {
    firefox.kill();
    await exit;
    server.close();
    server.closeAllConnections();
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }
}
