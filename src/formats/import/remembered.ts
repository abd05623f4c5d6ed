/** Keeps the last thing made of each source, so that a slider that doesn't change it costs nothing. */
export function remembered<Source extends object, Key, Made>(
  make: (source: Source, key: Key) => Made,
): (source: Source, key: Key) => Made {
  const last = new WeakMap<Source, { text: string; made: Made }>();
  return (source, key) => {
    const text = JSON.stringify(key);
    const known = last.get(source);
    const made = known?.text === text ? known.made : make(source, key);
    last.set(source, { text, made });
    return made;
  };
}
