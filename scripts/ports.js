import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout } from 'node:timers/promises';

/** A port on this machine that nothing listens on, for a server that must be told one. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Waits until a server that was started as a child process takes connections. */
export async function untilListening(port, server) {
  while (server.exitCode === null && server.signalCode === null) {
    const socket = connect(port, '127.0.0.1');
    try {
      await once(socket, 'connect');
      return void socket.destroy();
    } catch {
      await setTimeout(100);
    }
  }
  throw new Error(`${server.spawnargs.join(' ')} ended before it listened.`);
}
