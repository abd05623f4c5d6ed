import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

export interface RunningServer {
  readonly url: string;
  close(): void;
}

/** Port 0 takes any free port. */
export async function serveFolder(folder: string, host: string, port: number): Promise<RunningServer> {
  // With `dev`, sirv looks at the disk on each request, so a rebuild shows without a restart.
  const server = createServer(sirv(folder, { dev: true, etag: true }));
  await once(server.listen(port, host), 'listening');
  const bound = server.address() as AddressInfo;
  return {
    url: `http://${urlHost(bound)}:${bound.port}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

function urlHost({ address, family }: AddressInfo): string {
  if (address === '0.0.0.0' || address === '::') return 'localhost';
  return family === 'IPv6' ? `[${address}]` : address;
}
