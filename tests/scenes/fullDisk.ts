import { vi } from 'vitest';

/** IndexedDB has no room for values whose keys match, until the mock is restored. */
export function fillDisk(keys = /./) {
  const { put } = IDBObjectStore.prototype;
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
    if (keys.test(key)) throw new DOMException('', 'QuotaExceededError');
    return put.call(this, value, key);
  });
}
