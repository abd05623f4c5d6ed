import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Loadout } from '../../content/kits.ts';
import type { WeaponId } from '../../content/weapons.ts';

const RADIANS_PER_PX = 0.012;

interface Preview {
  show(loadout: Loadout, team: number, weapon?: WeaponId): void;
  turnBy(radians: number): void;
}

/** Draws on the canvas until `closed`. */
export type OpenPreview = (canvas: HTMLCanvasElement, closed: AbortSignal, onOpen: (preview: Preview) => void) => void;

interface Props {
  readonly open: OpenPreview;
  readonly loadout: Loadout;
  readonly team: number;
  /** The one whose barrel is shown. */
  readonly weapon?: WeaponId;
}

export function TurningTank({ open, loadout, team, weapon }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const dragX = useRef(0);
  const [preview, setPreview] = useState<Preview | null>(null);
  useEffect(() => {
    const closing = new AbortController();
    open(canvas.current as HTMLCanvasElement, closing.signal, setPreview);
    return () => closing.abort();
  }, [open]);
  useEffect(() => preview?.show(loadout, team, weapon), [preview, loadout, team, weapon]);
  return (
    <div class="turning-tank" role="img" aria-label="The tank. Drag to turn it.">
      <canvas
        ref={canvas}
        onPointerDown={({ currentTarget, pointerId, clientX }) => {
          currentTarget.setPointerCapture(pointerId);
          dragX.current = clientX;
        }}
        onPointerMove={({ currentTarget, pointerId, clientX }) => {
          if (currentTarget.hasPointerCapture(pointerId)) preview?.turnBy((clientX - dragX.current) * RADIANS_PER_PX);
          dragX.current = clientX;
        }}
      />
    </div>
  );
}
