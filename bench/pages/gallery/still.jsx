import { Row, STAGE } from './Row.jsx';

export const scroll = () => (
  <div style={STAGE}>
    <Row />
  </div>
);
