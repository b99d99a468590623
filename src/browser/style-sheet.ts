import type { Stop } from './listen.js';

const sheets = /* @__PURE__ */ new WeakMap<Node, Map<string, [HTMLStyleElement, Set<object>]>>();

/** Puts some CSS in the document or shadow root that a node is in, once however many ask for it. */
export function addStyleSheet(node: Node, css: string, nonce?: string): Stop {
  const root = node.getRootNode() as Document | ShadowRoot;
  const page = node.ownerDocument ?? (node as Document);
  const own = sheets.get(root) ?? new Map<string, [HTMLStyleElement, Set<object>]>();
  sheets.set(root, own);
  if (!own.has(css)) {
    const style = Object.assign(page.createElement('style'), { nonce, textContent: css });
    ('host' in root ? root : page.head).append(style);
    own.set(css, [style, new Set()]);
  }
  const [style, users] = own.get(css)!;
  function stop(): void {
    if (!users.delete(stop) || users.size) return;
    style.remove();
    own.delete(css);
  }
  users.add(stop);
  return stop;
}
