/** What script changes about the page's own elements. It is by a style sheet, which React and scroll locks leave alone. */
import { onceEach, windowOf } from './listen.js';

/** Sets an attribute on an element, or takes it off if there is no value. */
export type Mark = (element: Element, value?: string | false) => void;

/** `css` is for the elements that have the attribute. A page gets it when the first of them does. */
export function createMark(attribute: string, css: string): Mark {
  const adopt = onceEach((root: Document) => {
    const sheet = new (windowOf(root.firstElementChild!).CSSStyleSheet)();
    sheet.replaceSync(css);
    return root.adoptedStyleSheets.push(sheet);
  });
  return (element, value) => {
    if (!value) return element.removeAttribute(attribute);
    if (!element.isConnected || element.getAttribute(attribute) === value) return;
    adopt(element.getRootNode() as Document);
    element.setAttribute(attribute, value);
  };
}

const markResting = /* @__PURE__ */ createMark(
  'data-rps-resting',
  '[data-rps-resting]{transition:none!important}' +
    '[data-rps-resting=on]{translate:none!important;rotate:none!important;scale:none!important;transform:none!important}',
);

/** Measures an element as it is while no `<Parallax>` in it moves, as what moves may overflow it. */
export function measureAtRest<T>(element: Element, measure: () => T): T {
  // Each by itself, as a mark on their ancestor would restyle all that is in it.
  const moving = element.querySelectorAll('.rps-parallax,.rps-stagger>*');
  const markAll = (value?: string): void => moving.forEach((each) => markResting(each, value));
  markAll('on');
  const value = measure();
  // The site's own transforms come back before its transitions do, or they would play.
  markAll('ending');
  measure();
  markAll();
  return value;
}
