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
    stage.change(() => {
      setRules(body, rules);
      stage.world.bodies.add(body);
    });
    stage.remeasure();
    return () => {
      stage.change(() => stage.world.bodies.delete(body));
      stage.remeasure();
    };
  }, [stage, body, rules]);

  return body;
}
