import { Parallax } from 'react-parallax-scene';
import { Grid } from './Grid.jsx';

const Card = (props) => <Parallax lean={12} {...props} />;

export const pointer = () => <Grid Card={Card} />;
