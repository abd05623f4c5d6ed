/** Keeps the screen on until the returned function is called. It needs a secure context, and may be refused. */
export function keepScreenAwake(): () => void {
  const lock = navigator.wakeLock?.request('screen').catch(() => null);
  return () => void lock?.then((held) => held?.release());
}
