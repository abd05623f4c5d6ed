import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';

interface Props {
  readonly onFile: (file: File) => void;
  /** The button, given what opens the picker. */
  readonly children: (pick: () => void) => ComponentChildren;
}

/** Any file may be picked: an iPad greys out the kinds that it doesn't know, such as .hgt, once any are named. */
export function FilePicker({ onFile, children }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const file = currentTarget.files?.[0];
    // Or picking the same file again would be no change.
    currentTarget.value = '';
    if (file) onFile(file);
  };
  return (
    <>
      {children(() => input.current?.click())}
      <input ref={input} type="file" hidden onChange={onChange} />
    </>
  );
}
