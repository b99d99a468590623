import { spawn } from 'node:child_process';
import { freePort, untilListening } from '../../../scripts/ports.js';
import { openScreen } from './screen.js';

export async function launch() {
  const screen = await openScreen();
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], {
    env: { ...screen.env, NO_AT_BRIDGE: '1' },
    stdio: 'ignore',
  });

  async function request(path, body, method = body ? 'POST' : 'GET') {
    const url = `http://127.0.0.1:${port}${path}`;
    const response = await fetch(url, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  await untilListening(port, driver);
  const { sessionId } = await request('/session', { capabilities: {} });
  const command = (path, ...rest) => request(`/session/${sessionId}${path}`, ...rest);
  const evaluate = (expression) =>
    command('/execute/sync', { script: `return ${expression}`, args: [] });
  const act = (type, ...actions) => command('/actions', { actions: [{ type, id: type, actions }] });
  const move = (x, y) => ({ type: 'pointerMove', x, y });
  const press = (type) => ({ type, button: 0 });

  await command('/url', { url: 'about:blank' });
  const toolbar = await evaluate('outerHeight - innerHeight');
  let wheeled = 0;
  return {
    goto: (url) => command('/url', { url }),
    evaluate,
    resize: (width, height) => command('/window/rect', { width, height: height + toolbar }),
    async capture() {
      const [width, height] = await evaluate('[innerWidth, innerHeight]');
      return screen.capture({ x: 0, y: toolbar, width, height });
    },
    moveMouse: (x, y) => act('pointer', move(x, y)),
    click: (x, y) => act('pointer', move(x, y), press('pointerDown'), press('pointerUp')),
    // The driver turns the wheel by the difference from its last action.
    wheel: (x, y, distance) =>
      act('wheel', { type: 'scroll', x, y, deltaX: 0, deltaY: (wheeled += distance) }),
    async close() {
      await command('', undefined, 'DELETE').finally(() => driver.kill());
      await screen.close();
    },
  };
}
