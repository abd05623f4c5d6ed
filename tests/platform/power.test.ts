import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { MatchClient } from '../../src/app/matchClient.ts';
import { lanAddresses } from '../../src/cli/lanAddresses.ts';
import { invitation } from '../../src/cli/serve.ts';
import { ALLOWANCES, WORKER_PATIENCE_S } from '../../src/content/power.ts';
import { QUALITIES } from '../../src/content/quality.ts';
import { FramePacer } from '../../src/platform/framePacer.ts';
import { powerOffer } from '../../src/platform/powerOffer.ts';
import { ResolutionGovernor } from '../../src/platform/resolutionGovernor.ts';
import { stubStorage } from '../scenes/browserStorage.ts';

vi.mock('comlink', () => ({
  transfer: (value) => value,
  wrap: () => ({ start: async () => {}, sendFirstFrame() {}, run() {}, pause() {} }),
}));

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

describe('the frame pacer', () => {
  function display(hz, capFps) {
    let waiting = null;
    let frame = 0;
    vi.stubGlobal('requestAnimationFrame', (callback) => {
      waiting = callback;
      return 1;
    });
    vi.stubGlobal('cancelAnimationFrame', () => {
      waiting = null;
    });
    const steps = [];
    const show = (seconds) => {
      for (const end = frame + hz * seconds; frame < end; frame++) {
        const callback = waiting;
        waiting = null;
        callback?.((frame * 1000) / hz + Math.sin(frame));
      }
    };
    const pacer = new FramePacer(
      (dtS) => steps.push(dtS),
      () => capFps,
    );
    return { pacer, steps, show, isAsking: () => waiting !== null };
  }

  it.each([
    [60, 30, 30],
    [75, 30, 30],
    [144, 30, 30],
    [24, 30, 24],
    [120, Infinity, 120],
  ])('on %i Hz with a cap of %d draws %i times a second', (hz, capFps, fps) => {
    const { pacer, steps, show } = display(hz, capFps);
    pacer.run();
    show(10);
    expect(Math.abs(steps.length - 10 * fps)).toBeLessThanOrEqual(1);
  });

  it('asks for nothing at rest, draws a change once, and counts none of the rest', () => {
    const { pacer, steps, show, isAsking } = display(60, 30);
    pacer.run();
    show(1);
    pacer.stop();
    show(5);
    steps.length = 0;
    pacer.drawOnce();
    pacer.drawOnce();
    show(1);
    expect([steps, isAsking()]).toEqual([[0], false]);
  });
});

describe('the resolution', () => {
  /** Frames wait for a 60 Hz display. Returns the share of them that were late. */
  function play(governor, seconds, costS) {
    const frames = [];
    for (let timeS = 0; timeS < seconds; timeS += frames.at(-1)) {
      frames.push(Math.ceil(costS(governor.scale) * 60) / 60);
      governor.note(frames.at(-1));
    }
    return frames.filter((dtS) => dtS > 1 / 60).length / frames.length;
  }

  it('falls until frames are on time, stays there, and comes back when the scene is lighter', () => {
    const governor = new ResolutionGovernor(ALLOWANCES.balanced);
    const heavy = (scale) => 0.03 * scale ** 2;
    play(governor, 30, heavy);
    expect(play(governor, 120, heavy)).toBeLessThan(0.02);
    expect(governor.scale).toBeGreaterThan(0.6);
    play(governor, 90, () => 0.005);
    expect(governor.scale).toBe(1);
  });

  it('is given back where it buys nothing, as on a display held to 30 Hz', () => {
    const governor = new ResolutionGovernor(ALLOWANCES.high);
    play(governor, 6, () => 0.03);
    expect(governor.scale).toBe(1);
  });

  it('stops at its least on a machine that is too slow even then', () => {
    const governor = new ResolutionGovernor(ALLOWANCES.saver);
    play(governor, 60, (scale) => 0.2 * scale ** 2);
    expect(governor.scale).toBe(ALLOWANCES.saver.leastScale);
  });
});

describe('automatic power saving', () => {
  async function visit(browser, isCoarse = false) {
    stubStorage();
    vi.resetModules();
    vi.stubGlobal('navigator', browser);
    vi.stubGlobal('matchMedia', (query) => ({ matches: isCoarse && query.includes('coarse'), addEventListener() {} }));
    return import('../../src/platform/settings.ts');
  }

  it('follows the charger, keeps what was chosen, and yields to the player and to a link', async () => {
    const battery = Object.assign(new EventTarget(), { charging: false });
    const plug = (charging) => Object.assign(battery, { charging }).dispatchEvent(new Event('chargingchange'));
    const { settings, changeSettings, holdForVisit } = await visit({ getBattery: async () => battery });
    changeSettings({ quality: 'high', graphics: { resolution: 'low' } });
    expect(settings.value.graphics).toEqual({ ...QUALITIES.saver.graphics, resolution: 'low' });
    holdForVisit({ quality: 'balanced' });
    expect(settings.value.quality).toBe('balanced');
    holdForVisit({});
    plug(true);
    expect(settings.value.quality).toBe('high');
    plug(false);
    expect(settings.value.quality).toBe('saver');
    changeSettings({ powerSaving: 'off' });
    expect(settings.value.quality).toBe('high');
  });

  it.each([
    ['a tablet', { maxTouchPoints: 5 }, true, 'saver'],
    ['an iPad with a trackpad', { maxTouchPoints: 5, platform: 'MacIntel' }, false, 'saver'],
    ['a laptop with a touch screen', { maxTouchPoints: 10, platform: 'Win32' }, false, 'balanced'],
    ['a MacBook', { maxTouchPoints: 0, platform: 'MacIntel' }, false, 'balanced'],
  ])('starts %s, whose browser doesn’t tell', async (_, browser, isCoarse, quality) => {
    expect((await visit(browser, isCoarse)).settings.value.quality).toBe(quality);
  });
});

it('remembers from version 1 that power saving was offered', () => {
  const text = readFileSync(new URL('fixtures/powerOffer-1.json', import.meta.url), 'utf8');
  stubStorage({ 'overburden.powerOffer': text });
  expect(powerOffer.read()).toEqual({ wasShown: true });
});

it('a match that falls silent while it runs is reported, and a paused one is not', async () => {
  vi.useFakeTimers();
  vi.stubGlobal(
    'Worker',
    class extends EventTarget {
      terminate() {}
    },
  );
  const error = vi.fn();
  const client = await MatchClient.start({}, null, [0], { frames() {}, error });
  client.run();
  client.pause();
  await vi.advanceTimersByTimeAsync(3_600_000);
  expect(error).not.toHaveBeenCalled();
  client.run();
  await vi.advanceTimersByTimeAsync(WORKER_PATIENCE_S.playing * 1000);
  expect(error.mock.calls).toEqual([[expect.objectContaining({ message: 'The match stopped answering.' })]]);
});

it('a server on every address invites a tablet by the likeliest, and one on loopback by none', () => {
  const at = (address, internal = false) => ({ address, internal, family: address.includes(':') ? 'IPv6' : 'IPv4' });
  const interfaces = {
    lo: [at('127.0.0.1', true)],
    docker: [at('172.17.0.1')],
    wifi: [at('fe80::1'), at('192.168.1.7')],
  };
  expect(lanAddresses('0.0.0.0', interfaces)).toEqual(['192.168.1.7', '172.17.0.1']);
  expect(lanAddresses('172.17.0.1', interfaces)).toEqual(['172.17.0.1']);
  expect(invitation(lanAddresses('127.0.0.1', interfaces))).toBe('');
  expect(invitation(['http://192.168.1.7:8420/'])).toMatch(/open http:\/\/192\.168\.1\.7:8420\/.*(\n[█▀▄ ]{27,}){14}/);
});
