import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { Icon } from '../icon.tsx';
import { adviceOn } from './advice.ts';
import { CutawayPainter } from './cutawayPainter.ts';
import type { InstrumentSignals } from './feed.ts';
import { InstrumentCanvas } from './instrumentCanvas.tsx';
import { MinimapPainter } from './minimapPainter.ts';

export function Minimap({ signals }: { signals: InstrumentSignals }): JSX.Element {
  return (
    <div class="minimap" role="img" aria-label="Minimap">
      <InstrumentCanvas reading={signals.map} painter={MinimapPainter} />
    </div>
  );
}

/** The canvas follows its signal by itself, so this is drawn again only when the cutaway comes or goes. */
export function Cutaway({ signals: { section } }: { signals: InstrumentSignals }): JSX.Element | null {
  const hasSection = useComputed(() => section.value !== null);
  if (!hasSection.value) return null;
  return (
    <section class="cutaway" aria-label="Cutaway">
      <InstrumentCanvas reading={section} painter={CutawayPainter} />
      <Readouts section={section} />
    </section>
  );
}

function Readouts({ section: { value: section } }: Pick<InstrumentSignals, 'section'>): JSX.Element | null {
  if (!section) return null;
  const advice = adviceOn(section);
  return (
    <>
      <p class="readouts">
        <span class="caption">Depth</span>
        <b>{section.depthM.toFixed(1)} m</b>
        <span class="caption">Roof</span>
        <b>{section.roofM > 0 ? `${section.roofM.toFixed(1)} m` : 'open'}</b>
      </p>
      {advice && (
        <p class="advice" data-tone={advice.tone}>
          {(advice.tone === 'water' || advice.tone === 'danger') && <Icon name="warning" />} {advice.text}
        </p>
      )}
    </>
  );
}
