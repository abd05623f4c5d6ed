import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import sirv from 'sirv';
import { lanAddresses } from './lanAddresses.ts';

export interface RunningServer {
  readonly url: string;
  /** For other devices, the likeliest first. None on loopback. */
  readonly lanUrls: readonly string[];
  close(): void;
}

/** Port 0 takes any free port. */
export async function serveFolder(folder: string, host: string, port: number): Promise<RunningServer> {
  // With `dev`, sirv looks at the disk on each request, so a rebuild shows without a restart.
  const server = createServer(sirv(folder, { dev: true, etag: true }));
  await once(server.listen(port, host), 'listening');
  const bound = server.address() as AddressInfo;
  const urlOf = (address: string): string => `http://${urlHost(address)}:${bound.port}/`;
  return {
    url: urlOf(bound.address),
    lanUrls: lanAddresses(bound.address, networkInterfaces()).map(urlOf),
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

function urlHost(address: string): string {
  if (address === '0.0.0.0' || address === '::') return 'localhost';
  return address.includes(':') ? `[${address}]` : address;
}
