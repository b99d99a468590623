import type { Cleanup } from './listen.js';

type Sheets = Record<string, HTMLStyleElement & { users: number }>;

const sheetsIn = /* @__PURE__ */ new WeakMap<Node, Sheets>();

/** Puts some CSS in the document or shadow root that a node is in, once however many ask for it. */
export function addStyleSheet(node: Node, css: string, nonce?: string): Cleanup {
  const root = node.getRootNode() as Document;
  const sheets = sheetsIn.get(root) ?? {};
  sheetsIn.set(root, sheets);
  const style = (sheets[css] ??= Object.assign(document.createElement('style'), {
    nonce,
    textContent: css,
    users: 0,
  }));
  if (!style.users++) (root.head ?? root).append(style);
  return () => {
    if (--style.users) return;
    style.remove();
    delete sheets[css];
  };
}
