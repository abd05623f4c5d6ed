export { launchChromium } from '../../scripts/chromium.js';
