import { useCallback, useLayoutEffect, useRef, useState } from 'react';
import { MAX_BYTES, MEGABYTE } from '../../model/problem.js';
import type { Editor } from '../../state/useEditor.js';
import { RangeInput } from '../inputs/RangeInput.js';
import { DEVICES, type Viewing } from '../view.js';
import { EditSurface } from './EditSurface.js';
import { Frame } from './Frame.js';
import { canExplode, isMidPage, isSideways, PreviewPage } from './PreviewPage.js';
import { TiltPad } from './TiltPad.js';
import { useScrub } from './useScrub.js';
import { ViewBar } from './ViewBar.js';

function useRoom() {
  const ref = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setRoom(entry!.contentRect));
    observer.observe(ref.current!);
    return () => observer.disconnect();
  }, []);
  return [ref, room] as const;
}

interface StageProps extends Viewing {
  editor: Editor;
  page?: Window;
  onPage: (page: Window) => void;
}

/** The preview at its device's size, scaled to fit, with the stand-ins for scrolling and tilting. */
export function Stage({ editor, page, onPage, view, onViewChange }: StageProps) {
  const { props, layers } = editor.scene;
  const [roomRef, room] = useRoom();
  const [scrolled, scrub] = useScrub(
    page,
    isMidPage(props) ? 50 : 0,
    isSideways(props),
    editor.workspace.open!.id,
  );
  const { width, height } = DEVICES[view.device];
  const fit = Math.min(room.width / width, room.height / height);
  // Enlarged only in steps, so that a roomy window shows the true size.
  const scale = fit < 1 ? fit : Math.floor(fit * 4) / 4;
  const onPausedChange = useCallback((paused: boolean) => onViewChange({ paused }), [onViewChange]);
  const isLive = view.live || (view.exploded && canExplode(props));

  return (
    <div className="pg-stage">
      <div ref={roomRef} className="pg-room">
        <div className="pg-device" style={{ width: width * scale, height: height * scale }}>
          <div className="pg-glass">
            <Frame
              title="Preview"
              tabIndex={isLive ? undefined : -1}
              style={{ width, height, scale }}
              onLoad={({ currentTarget }) => onPage(currentTarget.contentWindow!)}
            >
              <PreviewPage editor={editor} view={view} onPausedChange={onPausedChange} />
            </Frame>
          </div>
          {page && !isLive && <EditSurface editor={editor} page={page} scale={scale} />}
          {isLive && !!props.tilt && <TiltPad style={{ left: -8, bottom: -8, scale: 0.64 }} />}
          {!layers.length && (canExplode(props) || props.base === 'section') && (
            <p className="pg-empty">
              <b>Drop or paste your art here</b>
              Images, a folder, a zip, a layered PSD or SVG, or a video, up to{' '}
              {MAX_BYTES / MEGABYTE} MB. It stays in your browser.
            </p>
          )}
        </div>
      </div>
      <ViewBar
        view={view}
        onViewChange={onViewChange}
        canExplode={canExplode(props)}
        canReplay={layers.some((layer) => layer.props.once)}
      >
        <RangeInput
          label="Scroll"
          min={0}
          max={100}
          step={1}
          unit="%"
          value={scrolled}
          onChange={(to = 0) => scrub(to)}
        />
        <p>
          {width} × {height} at {Math.round(scale * 100)}%
        </p>
      </ViewBar>
    </div>
  );
}
