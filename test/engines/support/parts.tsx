import { Layer } from 'react-parallax-scene';
import { installProbe } from './probe.js';

if (typeof window !== 'undefined') installProbe();

/** A one-colour image. */
export function swatch(color, width = 100, height = 100) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"><rect width="100%" height="100%" fill="${color}"/></svg>`;
  return { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, width, height };
}

export const ART = swatch('#00f');
export const GAP = { background: '#f00' };

export const Space = ({ height = 2000, ...props }) => <div style={{ height }} {...props} />;

/** A green square of 40 px, at (100, 200) in a scene at rest. */
export const Marker = ({ id = 'marker', ...props }) => (
  <Layer left={100} top={200} width={40} height={40} {...props}>
    <div id={id} style={{ width: 40, height: 40, background: '#0f0' }} />
  </Layer>
);
