import { createRoot } from 'react-dom/client';
import { CLOCK_MARK, CLOCK_SPEED, layersOf, markColor, PAGE_MARK, VIEW } from './scene.js';

function addMark(index, style) {
  const mark = document.body.appendChild(document.createElement('div'));
  mark.style.cssText = `width:5px;height:5px;background:rgb(${markColor(index)});${style}`;
  return mark;
}

/** Renders the export that the address names, with the props that it gives. */
export function mount(components) {
  const query = new URLSearchParams(location.search);
  const { layers = 0, marks, ...props } = JSON.parse(query.get('props'));
  const Component = components[query.get('show')];
  createRoot(document.getElementById('root')).render(
    <>
      <Component layers={layersOf(layers, marks ? 'marks' : 'hills')} {...props} />
      <div style={{ height: VIEW.height * 3 }} />
    </>,
  );
  if (!marks) return;
  addMark(PAGE_MARK, `position:absolute;left:2px;top:${VIEW.height - 10}px`);
  const lap = VIEW.width - 20;
  addMark(CLOCK_MARK, 'position:fixed;left:10px;top:2px').animate(
    { translate: ['0px', `${lap}px`] },
    { duration: (lap / CLOCK_SPEED) * 1000, iterations: Infinity },
  );
}
