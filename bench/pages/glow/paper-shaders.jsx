import { MeshGradient } from '@paper-design/shaders-react';
import { VIEW } from '../scene.js';

// By default it draws two pixels for each one of this screen's, which would be four times the work.
export const drift = () => <MeshGradient {...VIEW} minPixelRatio={1} />;
