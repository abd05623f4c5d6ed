/** `crypto.randomUUID` is missing from pages that aren't served securely, such as one on the home network. */
export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}
