import { vi } from 'vitest';

/** Gives the code under test a localStorage, and returns what it holds. */
export function stubStorage(items: Record<string, string> = {}) {
  vi.stubGlobal('localStorage', {
    get length() {
      return Object.keys(items).length;
    },
    key: (index) => Object.keys(items)[index] ?? null,
    getItem: (key) => items[key] ?? null,
    setItem: (key, text) => Object.assign(items, { [key]: text }),
    removeItem: (key) => delete items[key],
  });
  return items;
}
