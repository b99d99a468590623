'use client';
import { useContext, useImperativeHandle, useRef, type ReactNode } from 'react';
import { stopAll } from '../../browser/listen.js';
import { layoutLength } from '../../browser/size.js';
import { readLayerRules } from '../../core/layer-rules.js';
import { SceneContext } from '../../react/context.js';
import type { RendererLayerProps } from '../../react/layer-props.js';
import { useBeforePaint, useStable } from '../../react/react-utilities.js';
import { useBody } from '../../react/useBody.js';
import { boxStyle } from './box-style.js';
import { classNames } from '../class-names.js';
import { holdOnHover } from './holds.js';
import { Ring } from '../ring/Ring.js';
import { createScrollScript, scrollStyle } from './scroll-depth.js';
import { Still } from './Still.js';

/** The props that are the layer's own. All others go to its root element. */
const OWN_PROP =
  /^(art|rootRef|children|depth|rate|drift|repeat|overscan|top|bottom|left|right|width|height|fit|tileSize|align|gap|pauseOnHover|opacity|scale|mirror|pixelated|alt|priority|srcSet|sizes|crossOrigin|onLoad|onError|onTileChange|depthMap|depthRange|visible)$/;

/** A layer's box, which scrolling moves. What is inside it moves with the camera and drifts. */
export function DomLayer(props: RendererLayerProps): ReactNode {
  const { art, rootRef, children, alt, pixelated, pauseOnHover } = props;
  const scene = useContext(SceneContext)!;
  const { stage } = scene;
  const rules = useStable(readLayerRules(props, art));
  const body = useBody(stage, rules);
  const root = useRef<HTMLDivElement>(null);
  useImperativeHandle(rootRef, () => root.current!, []);

  useBeforePaint(() => {
    const element = root.current!;
    function measure(): void {
      if (!element.offsetParent) return;
      body.x.start = layoutLength(element, 'left');
      body.y.start = layoutLength(element, 'top');
      body.x.size = layoutLength(element, 'width');
      body.y.size = layoutLength(element, 'height');
    }
    const draw = createScrollScript(element, body, stage);
    return stopAll(stage.addPainter({ measure, draw }), stage.watchSize(element));
  }, [stage, body]);

  useBeforePaint(
    () => (pauseOnHover ? holdOnHover(root.current!, body, stage) : undefined),
    [stage, body, pauseOnHover],
  );

  const attributes = Object.entries(props).filter(([name]) => !OWN_PROP.test(name));
  const hasContent = children != null || art.tiles.some((tile) => tile.kind === 'content');
  const isNamed = alt || attributes.some(([name]) => /^(role|aria-|tabIndex)/.test(name));
  const scrolling = scrollStyle(rules, scene.rules.scroll);
  const Inside = rules.isSingle ? Still : Ring;
  return (
    <div
      aria-hidden={hasContent || isNamed ? undefined : true}
      {...Object.fromEntries(attributes)}
      ref={root}
      className={classNames('rps-layer', scrolling && 'rps-scrolls', props.className)}
      style={{
        ...boxStyle(rules),
        ...scrolling,
        imageRendering: pixelated ? 'pixelated' : undefined,
        // A layer written for WebGL may be drawn here, as its fallback.
        display: 'visible' in props && props.visible === false ? 'none' : undefined,
        ...props.style,
      }}
    >
      <Inside layer={props} rules={rules} body={body} scene={scene} />
    </div>
  );
}
