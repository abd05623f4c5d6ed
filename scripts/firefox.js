import { findBrowser, IS_WINDOWS, installByApt } from './browsers.js';

const NAMES = IS_WINDOWS ? ['firefox.exe'] : ['firefox-esr', 'firefox'];
const ELSEWHERE = [
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
];

/** The path of a Firefox, which is installed first if the machine has none. */
export function ensureFirefox() {
  const find = () => findBrowser('FIREFOX_PATH', NAMES, ELSEWHERE);
  if (!find()) installByApt('firefox-esr');
  const path = find();
  if (!path) throw new Error('Firefox could not be installed. Put it on PATH, or set FIREFOX_PATH to it.');
  return path;
}
