import { Grid } from './Grid.jsx';

export const pointer = () => <Grid Card="div" />;
