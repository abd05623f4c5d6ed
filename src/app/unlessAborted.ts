/**
 * Settles as `work` does, or rejects as soon as `signal` aborts. A race against a promise that lasts as long as a
 * worker would do the same, but would hold on to every result for all that time.
 */
export function unlessAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}
