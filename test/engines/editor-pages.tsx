import { Playground } from '../../editor/Playground.js';
import { installProbe } from './support/probe.js';

if (typeof window === 'object') installProbe();

export const Editor = ({ database }) => <Playground preset="Nothing" database={database} />;
