import type { NetworkInterfaceInfo } from 'node:os';

const EVERY_ADDRESS = ['0.0.0.0', '::'];
/** Home networks first: a container's bridge or a tunnel is seldom where the tablet is. */
const LIKELIEST_FIRST = ['192.168.', '10.', ''];

/** The addresses by which other devices reach a server that listens on `bound`. */
export function lanAddresses(bound: string, interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>): string[] {
  const rank = (address: string): number => LIKELIEST_FIRST.findIndex((prefix) => address.startsWith(prefix));
  return Object.values(interfaces)
    .flatMap((infos) => infos ?? [])
    .filter(({ internal }) => !internal)
    .filter(({ address, family }) => (EVERY_ADDRESS.includes(bound) ? family === 'IPv4' : address === bound))
    .map(({ address }) => address)
    .sort((a, b) => rank(a) - rank(b));
}
