/**
 * For an object that every frame reads, whose numbers start whole. V8 compiles code for the kind of number that a field
 * has held, and at its first fraction throws all that code away, which in play is a long frame.
 */
export function expectFractions(object: object): void {
  for (const [field, value] of Object.entries(object)) {
    if (typeof value === 'number') Object.assign(object, { [field]: 0.5 }, { [field]: value });
  }
}
