import { createHash } from 'node:crypto';

export * from '../support/scenery.js';

export const fingerprint = (texts) =>
  createHash('sha256').update(texts.join()).digest('hex').slice(0, 12);
