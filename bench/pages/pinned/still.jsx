export { drift as scroll } from '../layers/still.jsx';
