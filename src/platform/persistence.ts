/** Asks the browser not to erase what is stored when it is short of room. Only a secure page can ask. */
export async function askToPersist(): Promise<boolean> {
  return (await navigator.storage?.persist()) ?? false;
}
