/** Whether two values of plain data are equal all the way down. */
export function sameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a) && Array.isArray(b)) {
    if (a.length !== b.length) return false;
    for (let index = 0; index < a.length; index++) if (!sameData(a[index], b[index])) return false;
    return true;
  }
  let unmatched = 0;
  for (const key in a) {
    if (!sameData(a[key as keyof typeof a], b[key as keyof typeof b])) return false;
    unmatched++;
  }
  for (const _ in b) unmatched--;
  return unmatched === 0;
}
