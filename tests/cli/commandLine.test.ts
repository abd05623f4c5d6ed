import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pngjs from 'pngjs';
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { buildIfStale, CLI } from '../../scripts/bundles.js';
import { fromRoot } from '../../scripts/root.js';
import { main } from '../../src/cli/main.ts';
import { serveFolder } from '../../src/cli/server.ts';
import { vec3 } from '../../src/core/vec3.ts';
import { encodeMap } from '../../src/formats/mapFile.ts';
import { decodeReplay } from '../../src/formats/replayFile.ts';
import { flatWorld } from '../scenes/worlds.ts';

const LAUNCHER = fromRoot('scripts/overburden.js');
let folder: string;

beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), 'overburden-cli-'));
  writeFileSync(join(folder, 'notes.png'), 'not a picture');
  writeFileSync(join(folder, 'dot.asc'), 'ncols 1\nnrows 1\n5');
  buildIfStale(CLI);
});

afterAll(() => rmSync(folder, { recursive: true }));

function overburden(...args) {
  return spawnSync(process.execPath, [LAUNCHER, ...args], { cwd: folder, encoding: 'utf8', timeout: 100_000 });
}

/** The same in this process, for help and refusals, which cost far less than starting one does. */
async function command(...args) {
  const result = { status: 0, stdout: '', stderr: '' };
  const spies = [
    vi.spyOn(console, 'log').mockImplementation((line) => (result.stdout += `${line}\n`)),
    vi.spyOn(console, 'error').mockImplementation((line) => (result.stderr += `${line}\n`)),
  ];
  const startedIn = process.cwd();
  process.chdir(folder);
  try {
    await main(args, { builtPage: () => folder });
    return { ...result, status: process.exitCode ?? 0 };
  } finally {
    process.chdir(startedIn);
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
  }
}

function jsonOf(...args) {
  const { status, stdout, stderr } = overburden(...args, '--json');
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

describe('help', () => {
  it.each([
    [[], ['list', 'match', 'replay', '--port', '--host']],
    [['list'], ['--json']],
    [['match'], ['--map', '--mode', '--bots', '--skill', '--seed', '--seconds', '--record', '--json']],
    [['inspect'], ['--probe', '--width', '--json']],
    [['import'], ['--output', '--size', '--crop', '--json']],
    [['export'], ['--output', '.glb', '--json']],
  ])('for %j names its options', async (name, words) => {
    const { status, stdout } = await command(...name, '--help');
    expect(status).toBe(0);
    for (const word of words) expect(stdout).toContain(word);
  });
});

it('inspects a heightmap, imports it, exports the map and plays on it', () => {
  writeFileSync(join(folder, 'dale.asc'), 'ncols 2\nnrows 2\nnodata_value 0\n5 0\n7 9.5\n');
  const heightmap = jsonOf('inspect', 'dale.asc', '--probe', '1,0', '--probe', '0,1');
  expect(heightmap).toMatchObject({ width: 2, height: 2, min: 5, max: 9.5, voids: 1, probes: [null, 7] });
  const made = jsonOf('import', 'dale.asc', '-o', 'dale.obmap', '--size', '128');
  expect(made).toMatchObject({ size: [128, 128, 128], terrainHash: expect.any(Number) });
  expect(jsonOf('inspect', 'dale.obmap')).toEqual(made);
  expect(jsonOf('export', 'dale.obmap', '-o', 'dale.vox')).toMatchObject({ format: 'vox' });
  expect(jsonOf('match', '--map', 'dale.obmap', '--bots', '2', '--seconds', '0.1').ticks).toBe(6);
});

describe('bad input', () => {
  function expectRefusal({ status, stdout, stderr }, cause) {
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr).toMatch(/^overburden: .*\n$/);
    expect(stderr).toContain(cause);
  }

  it.each([
    ['fight', 'no command "fight"'],
    ['list extra', 'extra'],
    ['--colour', '--colour'],
    ['--port', '--port'],
    ['--port 65536', '--port must be'],
    ['--host=', '--host must not be empty'],
    ['inspect notes.png', 'notes.png is not a heightmap or a map'],
    ['import notes.png -o notes.png', 'is an input, and would be lost'],
    ['import notes.png -o dale.obmap --size 500', '--size must be a multiple of 32, such as 512, not 500'],
    ['import notes.png -o dale.obmap --name=', '--name must be'],
    ['import flat -o dot.asc', 'dot.asc is not a map, and would be lost'],
    ['import notes.png -o nowhere/dale.obmap', 'no folder "nowhere"'],
    ['export valley -o valley.obj', 'must end in one of'],
    ['match --bots 0', '--bots must be'],
    ['match --bots 2.5', '--bots must be'],
    ['match --bots 1000', '--bots must be'],
    ['match --bots -3', '--bots'],
    ['match --seed 0x10', '--seed must be'],
    ['match --seconds 0', '--seconds must be'],
    ['match --seconds soon', '"soon"'],
    ['match --mode constructor', '"constructor"'],
    ['match --skill ace,wizard', '"wizard"'],
    ['match --map dot.asc --record ./dot.asc', 'is an input, and would be lost'],
    ['match --record dot.asc', 'dot.asc is not a replay, and would be lost'],
    ['match --record dot.asc/duel.obreplay', 'no folder "dot.asc"'],
    ['match --record=', '--record needs'],
    ['match --map atlantis', 'atlantis'],
    ['match --map notes.png', 'notes.png'],
    ['match --map two\nlines\x1b[2J', 'two?lines?[2J'],
  ])('%j ends in one line that names the cause', async (line, cause) => {
    expectRefusal(await command(...line.split(' ')), cause);
  });

  it('ends the process so too', () => expectRefusal(overburden('inspect', 'notes.png'), 'notes.png is not'));
});

describe('list', () => {
  it('shows the same ids to people and to scripts', async () => {
    const lists = jsonOf('list');
    const kinds = ['maps', 'modes', 'weapons', 'tools', 'hulls', 'drives', 'personalities'];
    expect(Object.keys(lists)).toEqual(expect.arrayContaining(kinds));
    const ids = Object.values(lists).flatMap((items) => items.map(({ id }) => id));
    expect(ids).toEqual(expect.arrayContaining(['random', 'skirmish', 'cannon', 'mortar', 'ace']));
    const { stdout } = await command('list');
    for (const id of ids) expect(stdout).toContain(id);
  });
});

describe('match', () => {
  it('reports the same match twice, as JSON and for people, and another for another seed', () => {
    const args = ['match', '--bots', '3', '--skill', 'ace,recruit', '--seconds', '2.5'];
    const report = jsonOf(...args);
    expect(report).toMatchObject({ ticks: 150, finished: false, kills: [] });
    expect(report.tanks.map(({ skill }) => skill)).toEqual(['ace', 'recruit', 'ace']);
    const { stdout, stderr } = overburden(...args);
    for (const text of [report.hash, ...report.tanks.map(({ name }) => name)]) expect(stdout).toContain(text);
    expect(stderr).toMatch(/\d+%/);
    expect(jsonOf(...args, '--seed', '2').hash).not.toBe(report.hash);
  });

  it('plays on a heightmap given by a relative path', () => {
    const image = new pngjs.PNG({ width: 64, height: 64 });
    for (let pixel = 0; pixel < 64 * 64; pixel++) image.data.fill(pixel >> 5, pixel * 4).fill(255, pixel * 4 + 3);
    writeFileSync(join(folder, 'slope.png'), pngjs.PNG.sync.write(image));
    const { tanks } = jsonOf('match', '--map', 'slope.png', '--bots', '2', '--seconds', '4');
    expect(tanks.map(({ metresDriven }) => metresDriven > 0)).toEqual([true, true]);
  });
});

describe('serve', () => {
  let child: ChildProcess | undefined;
  afterEach(() => child?.kill());

  it('prints a loopback URL that gives the game, and refuses a port in use', async () => {
    child = spawn(process.execPath, [LAUNCHER, '--port', '0'], { stdio: ['ignore', 'pipe', 'ignore'] });
    const [url, port] = String(await once(child.stdout, 'data')).match(/http:\/\/127\.0\.0\.1:(\d+)\//);
    const page = await (await fetch(url)).text();
    const script = await fetch(new URL(page.match(/<script[^>]* src="([^"]+)"/)[1], url));
    expect(script.headers.get('content-type')).toContain('javascript');
    expect(await command('--port', port)).toMatchObject({ status: 1, stderr: expect.stringContaining('is in use') });
  });

  it('gives out nothing above its folder', async () => {
    mkdirSync(join(folder, 'page'));
    writeFileSync(join(folder, 'page/index.html'), 'page');
    const { url, close } = await serveFolder(join(folder, 'page'), '127.0.0.1', 0);
    const statuses = ['', '..%2fnotes.png', '%zz'].map(async (path) => (await fetch(url + path)).status);
    expect(await Promise.all(statuses).finally(close)).toEqual([200, 404, 404]);
  });
});

describe('replay', () => {
  it('plays what match recorded to the same hash, from a small file that names its map', () => {
    const { hash } = jsonOf('match', '--map', 'dunes', '--bots', '2', '--seconds', '1', '--record', 'duel.obreplay');
    expect(statSync(join(folder, 'duel.obreplay')).size).toBeLessThan(1000);
    expect(jsonOf('replay', 'duel.obreplay')).toEqual({ hash, ticks: 60, matches: true, sameRules: true });
  });

  it('keeps the hour of a map of one’s own, and plays however long its name is', async () => {
    const starts = [16, 48].map((x) => ({ position: vec3(x, 20, 32), yaw: 0 }));
    const world = flatWorld({ size: vec3(128, 64, 128) }).snapshot();
    writeFileSync(join(folder, 'night.obmap'), encodeMap({ name: 'Long '.repeat(50), hour: 23, starts, world }));
    await command('match', '--map', 'night.obmap', '--bots', '1', '--seconds', '0.1', '--record', 'night.obreplay');
    expect(decodeReplay('It', readFileSync(join(folder, 'night.obreplay')), 'unbuilt').hour).toBe(23);
    expect(await command('replay', 'night.obreplay')).toMatchObject({ status: 0 });
  });

  it('says that a recording is of other rules', () => {
    const { stderr } = overburden('replay', fromRoot('tests/replay/fixtures/pond-1.obreplay'), '--json');
    expect(stderr).toMatch(
      /^overburden: pond-1.obreplay was recorded by a version of Overburden with other rules.*\n$/,
    );
  });

  it('refuses a file that is no replay, in one line', async () => {
    const { status, stderr } = await command('replay', 'notes.png');
    expect([status, stderr]).toEqual([1, 'overburden: notes.png is not an Overburden replay.\n']);
  });
});
