import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { IconButton } from './menuButton.tsx';

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function Field({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  const id = useId();
  return (
    <fieldset class="field" aria-labelledby={id}>
      <span id={id}>{label}</span>
      <div>{children}</div>
    </fieldset>
  );
}

interface ChoiceProps<Id extends string> extends FieldProps<Id> {
  /** Each option's name. */
  readonly options: Readonly<Record<Id, string>>;
}

function Segments<Id extends string>({ value, options, onChange }: ChoiceProps<Id>): JSX.Element {
  return (
    <div class="segments">
      {(Object.keys(options) as Id[]).map((id) => (
        <button key={id} type="button" aria-pressed={id === value} onClick={() => onChange(id)}>
          {options[id]}
        </button>
      ))}
    </div>
  );
}

/** A row of joined buttons, one of which is down. */
export function Choice<Id extends string>(props: ChoiceProps<Id>): JSX.Element {
  return (
    <Field label={props.label}>
      <Segments {...props} />
    </Field>
  );
}

/** A choice whose options say enough, so that only a screen reader is given the label. */
export function Tabs<Id extends string>(props: ChoiceProps<Id>): JSX.Element {
  return (
    <fieldset class="tabs" aria-label={props.label}>
      <Segments {...props} />
    </fieldset>
  );
}

interface SliderProps extends FieldProps<number> {
  readonly min?: number;
  readonly max: number;
  readonly step: number;
  /** The value in words. */
  readonly text: string;
  readonly kind?: string;
  /** Goes after the value. */
  readonly children?: ComponentChildren;
}

export function Slider(props: SliderProps): JSX.Element {
  const { label, value, min = 0, max, step, text, kind = '', onChange, children } = props;
  return (
    <Field label={label}>
      <input
        type="range"
        class={`slider ${kind}`}
        aria-label={label}
        aria-valuetext={text}
        style={{ '--share': `${(100 * (value - min)) / (max - min)}%` }}
        min={min}
        max={max}
        step={step}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
      <b aria-hidden="true">{text}</b>
      {children}
    </Field>
  );
}

export function Stepper({ label, value, max, onChange }: FieldProps<number> & { readonly max: number }): JSX.Element {
  const name = label.toLowerCase();
  return (
    <Field label={label}>
      <div class="stepper">
        <IconButton icon="minus" label={`Fewer ${name}`} isSpent={value <= 0} onPress={() => onChange(value - 1)} />
        <output>{value}</output>
        <IconButton icon="plus" label={`More ${name}`} isSpent={value >= max} onPress={() => onChange(value + 1)} />
      </div>
    </Field>
  );
}

interface TextProps extends FieldProps<string> {
  readonly maxLength: number;
  readonly isNumeric?: boolean;
  readonly placeholder?: string;
  /** Goes after the box. */
  readonly children?: ComponentChildren;
}

export function TextField({
  label,
  value,
  maxLength,
  isNumeric,
  placeholder,
  onChange,
  children,
}: TextProps): JSX.Element {
  return (
    <Field label={label}>
      <input
        type="text"
        class="entry"
        aria-label={label}
        inputMode={isNumeric ? 'numeric' : 'text'}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        maxLength={maxLength}
        placeholder={placeholder}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
      {children}
    </Field>
  );
}

/** For more options than fit in a row. */
export function Dropdown<Id extends string>({ label, value, options, onChange }: ChoiceProps<Id>): JSX.Element {
  return (
    <Field label={label}>
      <select
        class="entry"
        aria-label={label}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value as Id)}
      >
        {(Object.keys(options) as Id[]).map((id) => (
          <option key={id} value={id}>
            {options[id]}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** Goes after a slider whose value can be left to the game. */
export function AutoButton({ label, value, onChange }: FieldProps<boolean>): JSX.Element {
  return (
    <div class="segments">
      <button type="button" aria-label={`Auto: ${label}`} aria-pressed={value} onClick={() => onChange(!value)}>
        Auto
      </button>
    </div>
  );
}

export function Switch({ label, note, value, onChange }: FieldProps<boolean> & { readonly note: string }): JSX.Element {
  return (
    <button type="button" class="switch" role="switch" aria-checked={value} onClick={() => onChange(!value)}>
      <span>
        {label} <small>{note}</small>
      </span>
      <i />
    </button>
  );
}
