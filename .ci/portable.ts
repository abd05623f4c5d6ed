// Only tsconfig.portable.json compiles this.

declare global {
  /** Every host has it, though the language does not. */
  function structuredClone<Data>(data: Data): Data;
}

// A dependency's types can bring a platform's globals in unasked. The check would then prove nothing, so it fails here.
// @ts-expect-error
export type NodeGlobal = typeof process;
// @ts-expect-error
export type DomGlobal = typeof document;
