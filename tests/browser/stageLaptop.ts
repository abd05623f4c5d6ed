/** Runs in the page: `window.laptop` has a charger to pull, and counts what keeps a real one awake. */
export function stageLaptop() {
  const battery = Object.assign(new EventTarget(), { charging: true });
  const laptop = { locks: 0, frameRequests: 0, sounds: [] };
  laptop.plug = (charging) => Object.assign(battery, { charging }).dispatchEvent(new Event('chargingchange'));
  navigator.getBattery = async () => battery;
  navigator.wakeLock.request = async () => ++laptop.locks && { release: () => laptop.locks-- };
  const { requestAnimationFrame, AudioContext } = window;
  window.requestAnimationFrame = (callback) => ++laptop.frameRequests && requestAnimationFrame(callback);
  window.AudioContext = new Proxy(AudioContext, {
    construct: () => laptop.sounds[laptop.sounds.push(new AudioContext()) - 1],
  });
  window.laptop = laptop;
}
