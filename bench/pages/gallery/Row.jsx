import { VIEW } from '../scene.js';

const PRINTS = 12;
const WIDTH = 400;
export const STAGE = {
  position: 'relative',
  width: VIEW.width,
  height: VIEW.height,
  overflow: 'clip',
};

/** A row of prints that is longer than the view. */
export const Row = ({ rowRef }) => (
  <div
    ref={rowRef}
    className="row"
    style={{ display: 'flex', width: 'max-content', paddingTop: 100 }}
  >
    {Array.from({ length: PRINTS }, (_, index) => (
      <figure
        key={index}
        className="card"
        style={{
          margin: 20,
          width: WIDTH - 40,
          height: 400,
          background: `hsl(${index * 30} 60% 60%)`,
        }}
      >
        Print {index}
      </figure>
    ))}
  </div>
);
