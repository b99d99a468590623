import { once } from 'node:events';
import { createServer } from 'node:net';

/** A port on this machine that nothing listens on, for a server that must be told one. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
