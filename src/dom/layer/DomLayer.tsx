'use client';
import { useContext, useImperativeHandle, useRef, type ReactNode } from 'react';
import { canMove, stopAll } from '../../browser/listen.js';
import { SceneContext } from '../../react/context.js';
import type { RendererLayerProps } from '../../react/layer-props.js';
import { useBeforePaint } from '../../react/react-utilities.js';
import { useBody } from '../../react/useBody.js';
import { classNames, rootAttributes } from '../attributes.js';
import { IMAGE_PROP } from '../content/image-attributes.js';
import { useStyleSheet } from '../motion/useStyleSheet.js';
import { Ring } from '../ring/Ring.js';
import { holdOnHover } from './holds.js';
import { loadAhead, paintLayer } from './layer-painter.js';
import { Single } from './Single.js';
import { isReadable, useLayerStyles } from './useLayerStyles.js';

/** The layer's own props, beside keyframes and those of images. All others go to its root element. */
const OWN_PROP =
  /^(art|rootRef|children|depth|rate|drift|repeat|origin|overscan|top|bottom|left|right|width|height|fit|tileSize|align|gap|pauseOnHover|mirror|pixelated|onTileChange|breakpoints|hidden|depthMap|depthRange|visible)$/;

/** A layer's box, which scrolling moves. What is inside it moves with the camera and drifts. */
export function DomLayer(props: RendererLayerProps): ReactNode {
  const { art, rootRef, alt, pixelated, pauseOnHover, className } = props;
  const scene = useContext(SceneContext)!;
  const { stage } = scene;
  const [rules, styles] = useLayerStyles(props, scene);
  const { looks, outer, root: box, frame } = styles;
  const body = useBody(stage, rules);
  const root = useRef<HTMLDivElement>(null);
  useImperativeHandle(rootRef, () => root.current!, []);
  const sheet = useStyleSheet(outer.css + box.css + frame.css, scene.nonce, root);

  const readable = isReadable(props);
  useBeforePaint(() => {
    const element = root.current!;
    if (!canMove(element)) return;
    if (stage.isNear.get()) loadAhead(element);
    return stopAll(
      paintLayer(element, stage, body, looks, { isReadable: readable, hasClass: !!className }),
      pauseOnHover && holdOnHover(element, body, stage),
    );
  }, [stage, body, looks, readable, className, pauseOnHover]);

  const attributes = rootAttributes(props, IMAGE_PROP, OWN_PROP);
  const isNamed =
    alt ||
    art.tiles.some((tile) => 'node' in tile) ||
    Object.keys(attributes).some((name) => /^(role|aria-|tabIndex)/.test(name));
  const isStrip = readable && rules.x.repeats && !rules.y.repeats && !looks.root.style!.top;
  const Filling = rules.isSingle ? Single : Ring;
  return (
    <div
      className={classNames(
        'rps-clip',
        isStrip && 'rps-strip',
        readable && rules.isSingle && 'rps-chapter',
      )}
      style={rules.isOnArtboard ? { containerType: 'size' } : undefined}
    >
      <div className={classNames('rps-outer', outer.className)} style={outer.style}>
        <div
          aria-hidden={readable || isNamed ? undefined : true}
          {...attributes}
          // Tailwind's rule for the attribute would overrule a breakpoint.
          hidden={props.breakpoints ? undefined : props.hidden}
          ref={root}
          className={classNames(
            'rps-layer',
            box.className,
            box.css.includes('infinite') && 'rps-loops',
            className,
          )}
          style={{
            ...box.style,
            imageRendering: pixelated ? 'pixelated' : undefined,
            ...props.style,
            ...(box.style.display && { display: 'none' }),
          }}
        >
          <Filling layer={props} rules={rules} styles={styles} body={body} scene={scene} />
        </div>
      </div>
      {sheet}
    </div>
  );
}
