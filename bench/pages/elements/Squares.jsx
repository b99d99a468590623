import { markColor } from '../scene.js';
import { COUNT, GRID, SIZE } from './layout.js';

const SQUARE = {
  display: 'grid',
  placeItems: 'center',
  width: SIZE,
  height: SIZE,
  background: '#269',
};

/** The page, with each square inside a contender's `Mover`. */
export const Squares = ({ Mover }) => (
  <div style={GRID}>
    {Array.from({ length: COUNT }, (_, index) => (
      <Mover key={index}>
        <div style={SQUARE}>
          <div style={{ padding: 3, background: `rgb(${markColor(index % 20)})` }} />
        </div>
      </Mover>
    ))}
  </div>
);
