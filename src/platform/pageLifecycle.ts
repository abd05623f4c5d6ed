/** Calls back whenever the player turns to another tab or window, or the page is about to sleep or go. */
export function onPageLeft(left: () => void): void {
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) left();
  });
  document.addEventListener('freeze', left);
  for (const type of ['blur', 'beforeunload', 'pagehide']) window.addEventListener(type, left);
}

/** True if this page was here before: it was reloaded, discarded or gone back to, and not opened by a link. */
export function isReturnVisit(): boolean {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return arrival?.type !== 'navigate' || ('wasDiscarded' in document && document.wasDiscarded === true);
}
