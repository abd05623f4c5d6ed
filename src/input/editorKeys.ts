/** Each axis of the camera's motion: the keys that push it forward, and those that push it back. */
const AXES = {
  ahead: [
    ['KeyW', 'ArrowUp'],
    ['KeyS', 'ArrowDown'],
  ],
  left: [
    ['KeyA', 'ArrowLeft'],
    ['KeyD', 'ArrowRight'],
  ],
  up: [['KeyR'], ['KeyF']],
  turn: [['KeyQ'], ['KeyE']],
  tilt: [['PageUp'], ['PageDown']],
  zoom: [['Minus'], ['Equal']],
} as const;
const HELD_CODES: readonly string[] = [...Object.values(AXES).flat(2), 'Space'];
/** What a control that has the keyboard's focus keeps for itself. */
const CONTROL_CODES = /^(Space|Enter|Arrow|Page)/;

type CameraAxis = keyof typeof AXES;

/**
 * A key as shortcuts name it, such as `Ctrl+Shift+KeyZ`. With Ctrl or Command it goes by the letter that is printed on
 * it, as it does in every other program.
 */
function shortcutOf({ code, key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const isChord = ctrlKey || metaKey;
  const named = isChord && /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : code;
  return `${isChord ? 'Ctrl+' : ''}${shiftKey ? 'Shift+' : ''}${named}`;
}

function belongsToControl({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  return target.matches('input[type=text], select') || (target.matches('button, input') && CONTROL_CODES.test(code));
}

/** The editor's keyboard: keys that are held move the camera, and the rest are shortcuts. */
export class EditorKeys {
  private readonly held = new Set<string>();
  isHurried = false;

  get isSpaceHeld(): boolean {
    return this.held.has('Space');
  }

  get isMoving(): boolean {
    return (Object.keys(AXES) as CameraAxis[]).some((axis) => this.push(axis) !== 0);
  }

  /** -1, 0 or 1. */
  push(axis: CameraAxis): number {
    const [forward, back] = AXES[axis].map((codes) => Number(codes.some((code) => this.held.has(code))));
    return forward - back;
  }

  /** `onShortcut` returns whether the key meant something. */
  listen(onShortcut: (shortcut: string, isRepeat: boolean) => boolean, onHeld: () => void, signal: AbortSignal): void {
    const down = (event: KeyboardEvent): void => {
      this.isHurried = event.shiftKey;
      if (event.altKey || belongsToControl(event)) return;
      const isShortcut = onShortcut(shortcutOf(event), event.repeat);
      const isHeld = !isShortcut && !event.ctrlKey && !event.metaKey && HELD_CODES.includes(event.code);
      if (isHeld && !event.repeat) {
        this.held.add(event.code);
        onHeld();
      }
      if (isHeld || isShortcut) event.preventDefault();
    };
    const up = ({ code, shiftKey }: KeyboardEvent): void => {
      this.isHurried = shiftKey;
      this.held.delete(code);
      // A Mac tells of no key that is let go while Command is down.
      if (code.startsWith('Meta')) this.held.clear();
    };
    window.addEventListener('keydown', down, { signal });
    window.addEventListener('keyup', up, { signal });
    window.addEventListener('blur', () => this.held.clear(), { signal });
    signal.addEventListener('abort', () => this.held.clear());
  }
}
