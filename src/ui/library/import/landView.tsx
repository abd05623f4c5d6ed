import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { VOXEL_M } from '../../../content/units.ts';
import { clamp } from '../../../core/scalar.ts';
import { useBlobAddress } from '../blobAddress.ts';
import type { DraftPreview } from './draft.ts';

/** How much ground the close-up shows. */
const CLOSE_UP_M = 36;
const RULER_STEPS_M = [10, 20, 50, 100, 200];

/** Where a pointer is on an element, in shares of its width and height. */
export function shareAt({ clientX, clientY }: PointerEvent, element: Element): { x: number; y: number } {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: clamp((clientX - left) / width, 0, 1), y: clamp((clientY - top) / height, 0, 1) };
}

/** A medium tank from above, in metres. */
function Tank({ x, y }: { x: number; y: number }): JSX.Element {
  return (
    <g class="tank" transform={`translate(${x} ${y}) rotate(-25)`}>
      <rect class="tracks" x="-3.25" y="-1.75" width="6.5" height="3.5" rx="0.4" />
      <rect x="-3" y="-1.1" width="6" height="2.2" rx="0.3" />
      <rect x="0" y="-0.22" width="4.8" height="0.44" />
      <rect x="-1.6" y="-0.95" width="2.7" height="1.9" rx="0.6" />
    </g>
  );
}

/** The map from above, with a tank for scale that goes where the picture is pressed. */
export function LandView({ preview }: { preview: DraftPreview }): JSX.Element {
  const [place, setPlace] = useState({ x: 0.5, y: 0.5 });
  const address = useBlobAddress(preview.picture);
  const [widthM, depthM] = [preview.size.x * VOXEL_M, preview.size.z * VOXEL_M];
  const [x, y] = [place.x * widthM, place.y * depthM];
  const closeUp = { x: x - CLOSE_UP_M / 2, y: y - CLOSE_UP_M / 2, width: CLOSE_UP_M, height: CLOSE_UP_M };
  const rulerM = RULER_STEPS_M.findLast((metres) => metres <= widthM / 4) ?? RULER_STEPS_M[0];
  const follow = (event: PointerEvent): void => {
    if (event.buttons !== 0) setPlace(shareAt(event, event.currentTarget as Element));
  };
  const land = <image href={address} width={widthM} height={depthM} preserveAspectRatio="none" />;
  return (
    <div class="land" style={{ '--aspect': widthM / depthM }} onPointerDown={follow} onPointerMove={follow}>
      <svg viewBox={`0 0 ${widthM} ${depthM}`} role="img" aria-label="The map from above, with a tank for scale">
        {land}
        <Tank x={x} y={y} />
        <rect class="frame" {...closeUp} />
      </svg>
      <svg
        class={`close-up ${place.x > 0.65 && place.y < 0.35 ? 'on-left' : ''}`}
        viewBox={Object.values(closeUp).join(' ')}
        aria-hidden="true"
      >
        {land}
        <Tank x={x} y={y} />
      </svg>
      <span class="ruler" style={{ width: `${(100 * rulerM) / widthM}%` }}>
        {rulerM} m
      </span>
    </div>
  );
}
