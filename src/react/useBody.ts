'use client';
import { useState } from 'react';
import { createBody, setRules, type Body } from '../core/body.js';
import type { LayerRules } from '../core/layer-rules.js';
import { useBeforePaint } from './react-utilities.js';
import type { Stage } from '../engine/stage.js';

/** Gives a layer its place in the scene's world. `rules` must be stable between renders. */
export function useBody(stage: Stage, rules: LayerRules): Body {
  const [body] = useState(() => createBody(rules));

  useBeforePaint(() => {
    stage.change(() => setRules(body, rules));
    stage.remeasure();
  }, [stage, body, rules]);

  useBeforePaint(() => {
    const { bodies } = stage.world;
    stage.change(() => bodies.push(body));
    return () => {
      bodies.splice(bodies.indexOf(body), 1);
      stage.remeasure();
    };
  }, [stage, body]);

  return body;
}
