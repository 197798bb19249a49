import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { builtPage } from './assets.ts';
import { explainSystemError } from './system-errors.ts';
import { report } from './terminal.ts';

const HOST = '127.0.0.1';
/** Fixed, because a browser keeps what the page has saved under its address. */
const DEFAULT_PORT = 5395;

export async function serve(port?: number): Promise<void> {
  // `dev` looks each file up when it is asked for, so a rebuilt page needs no restart.
  const server = createServer(sirv(builtPage(), { dev: true, etag: true }));
  try {
    await listen(server, port ?? DEFAULT_PORT);
  } catch (error) {
    if (port !== undefined) throw explainSystemError(error, `serve on port ${port}`);
    report(
      `Port ${DEFAULT_PORT} is taken. What the page saved under that address is not visible under this one.`,
    );
    await listen(server, 0);
  }
  console.log(`http://${HOST}:${(server.address() as AddressInfo).port}/`);
  report('Keyleaf is running at this address. Press Ctrl-C to stop.');
}

function listen(server: Server, port: number): Promise<unknown> {
  return once(server.listen(port, HOST), 'listening');
}
