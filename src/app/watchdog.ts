const BEAT_MS = 1000;

/**
 * Calls `onSilence` unless the returned function is called within `patienceS`. It counts beats and reads no clock,
 * so time in which the page itself was asleep or stalled is not held against a worker.
 */
export function expectAnswer(patienceS: number, onSilence: () => void): () => void {
  let beatsLeft = (patienceS * 1000) / BEAT_MS;
  const timer = setInterval(() => {
    if (--beatsLeft > 0) return;
    clearInterval(timer);
    onSilence();
  }, BEAT_MS);
  return () => clearInterval(timer);
}
