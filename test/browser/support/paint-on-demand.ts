import { beforeEach } from 'vitest';
import { stopPainting } from './index.js';

beforeEach(stopPainting);
