/** Safari reads the address some time after the click. */
const KEPT_MS = 60_000;

/** Hands a file to the browser to save. */
export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
