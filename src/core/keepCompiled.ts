const latest = new Map<unknown, object>();

/**
 * V8 drops a class's compiled code at any full collection that finds none of its objects, and a closure's likewise.
 * For one that each task makes anew, this keeps the latest, so it must hold nothing large.
 */
export function keepCompiled(thing: object): void {
  latest.set(thing.constructor, thing);
}
