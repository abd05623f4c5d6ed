/**
 * For an object that every tick or frame reads, whose numbers start whole. V8 compiles code for the kind of number that a
 * field has held, and at its first fraction throws all that code away. A fraction stored at birth settles that beforehand.
 */
export function expectFractions<Thing extends object>(
  thing: Thing,
  keys: readonly (keyof Thing & string)[] = Object.keys(thing) as (keyof Thing & string)[],
): Thing {
  const fields = thing as Record<string, unknown>;
  for (const key of keys) {
    const value = fields[key];
    if (typeof value !== 'number') continue;
    fields[key] = 0.5;
    fields[key] = value;
  }
  return thing;
}
