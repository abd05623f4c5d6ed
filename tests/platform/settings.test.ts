import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { QUALITIES } from '../../src/content/quality.ts';
import { DEFAULT_SETTINGS } from '../../src/content/settings.ts';
import { stubStorage } from '../scenes/browserStorage.ts';

const KEY = 'overburden.settings';
const VERSION_1 = readFileSync(new URL('fixtures/settings-1.json', import.meta.url), 'utf8');

function visit(prefersReducedMotion = false) {
  vi.resetModules();
  vi.stubGlobal('matchMedia', () => ({ matches: prefersReducedMotion, addEventListener() {} }));
  return import('../../src/platform/settings.ts');
}

afterEach(() => vi.unstubAllGlobals());

describe('settings', () => {
  it('reads version 1, over the defaults', async () => {
    stubStorage({ [KEY]: VERSION_1 });
    expect((await visit()).settings.value).toEqual({
      quality: 'high',
      graphics: { ...QUALITIES.high.graphics, bloom: 'off' },
      volumes: { ...DEFAULT_SETTINGS.volumes, engines: 0.25 },
      camera: 'overhead',
      powerSaving: 'auto',
      reducedMotion: false,
      reducedFlashing: true,
    });
  });

  it('follows the system’s wish for reduced motion until the player says otherwise', async () => {
    stubStorage();
    (await visit()).changeSettings({ camera: 'overhead' });
    const calm = await visit(true);
    expect(calm.settings.value).toMatchObject({ camera: 'overhead', reducedMotion: true, reducedFlashing: true });
    calm.changeSettings({ reducedMotion: false });
    expect((await visit(true)).settings.value.reducedMotion).toBe(false);
  });

  it('sets every part when a quality is chosen', async () => {
    stubStorage({ [KEY]: VERSION_1 });
    const { settings, changeSettings } = await visit();
    changeSettings({ quality: 'balanced' });
    expect(settings.value.graphics).toEqual(QUALITIES.balanced.graphics);
  });

  it('holds a link’s quality for one visit, unless a part of it is changed', async () => {
    stubStorage({ [KEY]: VERSION_1 });
    const first = await visit();
    first.holdForVisit({ quality: 'saver' });
    first.changeSettings({ volumes: { master: 0 } });
    expect(first.settings.value.graphics).toEqual(QUALITIES.saver.graphics);

    const second = await visit();
    expect(second.settings.value).toMatchObject({ quality: 'high', volumes: { master: 0, engines: 0.25 } });
    second.holdForVisit({ quality: 'saver' });
    second.changeSettings({ graphics: { shadows: 'high' } });
    expect(second.settings.value.graphics).toEqual({ ...QUALITIES.saver.graphics, shadows: 'high' });
  });

  it.each([
    ['{"version":1,', /settings are damaged/],
    ['{"version":1,"data":{"volumes":{"master":7}}}', /settings are damaged/],
    ['{"version":1,"data":{"graphics":{"bloom":"lots"}}}', /settings are damaged/],
    ['{"version":2,"data":{}}', /settings are from a newer/],
  ])('refuses %s, and leaves it until a reset', async (text, message) => {
    const items = stubStorage({ [KEY]: text });
    const { settings, settingsFault, changeSettings, resetSettings } = await visit();
    changeSettings({ camera: 'overhead' });
    expect(settings.value).toEqual({ ...DEFAULT_SETTINGS, camera: 'overhead' });
    expect(settingsFault.value).toMatch(message);
    expect(items[KEY]).toBe(text);

    resetSettings();
    changeSettings({ quality: 'saver' });
    expect(settingsFault.value).toBeNull();
    expect((await visit()).settings.value.quality).toBe('saver');
  });

  it('takes up what another tab has stored, and never writes an older copy over it', async () => {
    const items = stubStorage();
    vi.stubGlobal('window', new EventTarget());
    const { changeSettings, followStoredSettings } = await visit();
    followStoredSettings();
    const afterOtherTab = (text) => {
      items[KEY] = text;
      window.dispatchEvent(Object.assign(new Event('storage'), { key: KEY }));
      changeSettings({ camera: 'overhead' });
      return JSON.parse(items[KEY]);
    };
    expect(afterOtherTab('{"version":2,"data":{}}')).toEqual({ version: 2, data: {} });
    expect(afterOtherTab('{"version":1,"data":{"quality":"high"}}').data).toMatchObject({
      quality: 'high',
      camera: 'overhead',
    });
  });

  it('says so when the browser won’t store them', async () => {
    stubStorage();
    const { settings, settingsFault, changeSettings } = await visit();
    vi.spyOn(localStorage, 'setItem').mockImplementation(() => {
      throw new Error('Full');
    });
    changeSettings({ quality: 'high' });
    expect(settings.value.quality).toBe('high');
    expect(settingsFault.value).toMatch(/this visit only/);
  });
});
