import Tilt from 'react-parallax-tilt';
import { Grid } from './Grid.jsx';

const Card = (props) => <Tilt tiltMaxAngleX={12} tiltMaxAngleY={12} perspective={800} {...props} />;

export const pointer = () => <Grid Card={Card} />;
