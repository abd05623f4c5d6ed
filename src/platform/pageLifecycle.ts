/** Calls back whenever the player turns to another tab or window. */
export function onPageLeft(left: () => void): void {
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) left();
  });
  window.addEventListener('blur', left);
}
