import { actionOf } from './bindings.ts';
import { bindingsOf } from './preferences.ts';

/** Keeps the browser's own gestures out of the game. Its zoom keys still work, and so does the menu on a link or a fault's text. */
export function guardPage(): void {
  const refuse = (event: Event): void => event.preventDefault();
  // A trackpad's pinch comes as a wheel with Ctrl. Safari has events of its own, and sends them in spite of `touch-action`.
  window.addEventListener('wheel', (event) => event.ctrlKey && refuse(event), { passive: false });
  window.addEventListener('gesturestart', refuse);
  window.addEventListener('dragstart', refuse);
  window.addEventListener('contextmenu', (event) => (event.target as Element).closest('a, .fault') || refuse(event));
  // A mouse's side buttons would leave the page.
  window.addEventListener('mouseup', (event) => {
    if (event.button > 2 && actionOf(bindingsOf('mouse'), event.button)) refuse(event);
  });
}
