import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { NeedsSize, RawLayout } from '../../../formats/sources/source.ts';
import { Choice, TextField } from '../../menu/fields.tsx';
import { MenuButton } from '../../menu/menuButton.tsx';

const DEPTHS = { bits8: '8 bits', bits16: '16 bits', bits32: 'Floats' };
const BITS = { bits8: 8, bits16: 16, bits32: 32 } as const;
const BYTE_ORDERS = { guess: 'Auto', little: 'Little (PC)', big: 'Big (Mac)' };
const MOST_SUGGESTIONS = 6;

interface Props {
  readonly asked: Pick<NeedsSize, 'byteCount' | 'choices'>;
  readonly onAnswer: (layout: Partial<RawLayout>) => void;
}

/** The height follows from the rest, so no answer can be at odds with the file. */
export function RawQuestion({ asked: { byteCount, choices }, onAnswer }: Props): JSX.Element {
  const [typed, setTyped] = useState(`${choices[0]?.width ?? ''}`);
  const [bits, setBits] = useState<RawLayout['bits']>(choices[0]?.bits ?? 16);
  const [order, setOrder] = useState<keyof typeof BYTE_ORDERS>('guess');
  const width = Number(typed);
  const height = byteCount / (bits / 8) / width;
  const fits = Number.isInteger(width) && Number.isInteger(height) && height > 0;
  const suggest = (layout: RawLayout): void => {
    setTyped(`${layout.width}`);
    setBits(layout.bits);
  };
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (fits) onAnswer({ width, height, bits, byteOrder: order === 'guess' ? undefined : order });
      }}
    >
      <p class="aside">A RAW file doesn’t say what shape it is. This one has {byteCount.toLocaleString('en')} bytes.</p>
      <div class="cards suggestions">
        {choices.slice(0, MOST_SUGGESTIONS).map((layout) => (
          <button
            key={layout}
            type="button"
            class="card"
            aria-pressed={layout.width === width && layout.bits === bits}
            onClick={() => suggest(layout)}
          >
            {layout.width} × {layout.height} <small>{layout.bits} bits</small>
          </button>
        ))}
      </div>
      <TextField label="Width" value={typed} maxLength={8} isNumeric onChange={setTyped}>
        <output>{fits ? `× ${height} rows` : typed && 'leaves part of a row'}</output>
      </TextField>
      <Choice label="Depth" options={DEPTHS} value={`bits${bits}`} onChange={(id) => setBits(BITS[id])} />
      {bits > 8 && <Choice label="Byte order" options={BYTE_ORDERS} value={order} onChange={setOrder} />}
      <MenuButton icon="check" primary submits isSpent={!fits}>
        Read it this way
      </MenuButton>
    </form>
  );
}
