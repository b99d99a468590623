/** Runs in the page under test, where tests reach it as `probe`. */

const messages = [];

/** The first match in the page, its shadow roots and its frames. */
function find(selector, root = document) {
  const inner = [...root.querySelectorAll('[data-host],iframe')];
  return (
    root.querySelector(selector) ??
    inner.map((host) => find(selector, host.shadowRoot ?? host.contentDocument)).find(Boolean)
  );
}

async function frames(count) {
  for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
}

/** An element's box in the top window's view. */
function box(selector) {
  const element = find(selector);
  const { x, y, width, height } = element.getBoundingClientRect();
  const frame = element.ownerDocument.defaultView.frameElement?.getBoundingClientRect();
  return { x: x + (frame?.x ?? 0), y: y + (frame?.y ?? 0), width, height };
}

export function installProbe() {
  for (const level of ['warn', 'error']) console[level] = (...parts) => messages.push(`${parts}`);
  addEventListener('error', ({ message }) => messages.push(message));
  window.probe = { messages, find, frames, box };
}
