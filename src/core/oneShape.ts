/**
 * For a table whose entries every tick reads. Each gets every entry's keys in one order, with `undefined` for those that
 * it lacks, so `in` tells nothing of them. V8 then sees one shape, and does not compile each reader again
 * whenever another entry comes into play.
 */
export function inOneShape<Table extends Readonly<Record<string, object>>>(table: Table): Table {
  const keys = [...new Set(Object.values(table).flatMap(Object.keys))];
  const filled = (entry: object): object => Object.fromEntries(keys.map((key) => [key, Reflect.get(entry, key)]));
  return Object.fromEntries(Object.entries(table).map(([id, entry]) => [id, filled(entry)])) as Table;
}
