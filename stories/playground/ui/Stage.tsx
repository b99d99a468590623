import { X } from 'lucide-react';
import { useLayoutEffect, useRef, useState } from 'react';
import { TiltPad } from '../../support/TiltPad.js';
import type { Editor } from '../model/useEditor.js';
import { Frame } from './Frame.js';
import { PreviewPage } from './PreviewPage.js';
import { RangeInput } from './RangeInput.js';
import { useScrub } from './useScrub.js';
import { DEVICES, type View } from './view.js';
import { IconButton } from './widgets.js';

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

interface StageProps {
  editor: Editor;
  view: View;
  onViewChange: (changes: Partial<View>) => void;
}

/** The preview at its device's size, scaled to fit, with the stand-ins for scrolling and tilting. */
export function Stage({ editor, view, onViewChange }: StageProps) {
  const { scene, problem } = editor;
  const [roomRef, room] = useRoom();
  const [page, setPage] = useState<Window>();
  const [scrolled, scrub] = useScrub(page, scene.props.scroll === 'cover' ? 50 : 0);
  const { width, height } = DEVICES[view.device];
  const fit = Math.min(room.width / width, room.height / height);
  // Enlarged only in steps, so that a roomy window shows the true size.
  const scale = fit < 1 ? fit : Math.floor(fit * 2) / 2;

  return (
    <div className="pg-stage">
      <div ref={roomRef} className="pg-room">
        <div className="pg-device" style={{ width: width * scale, height: height * scale }}>
          <Frame
            title="Preview"
            style={{ width, height, scale }}
            onLoad={({ currentTarget }) => setPage(currentTarget.contentWindow!)}
          >
            <PreviewPage
              editor={editor}
              view={view}
              onPausedChange={(paused) => onViewChange({ paused })}
            />
          </Frame>
          {!scene.layers.length && (
            <p className="pg-empty">
              <b>Drop your images here</b>
              They become layers in file-name order, the first furthest away.
            </p>
          )}
        </div>
      </div>
      <div className="pg-inputs">
        {!!scene.props.tilt && (
          <TiltPad
            style={{
              position: 'relative',
              inset: 0,
              margin: -20,
              scale: 0.64,
              background: '#242736',
            }}
          />
        )}
        <RangeInput
          label="Scroll"
          min={0}
          max={100}
          step={1}
          unit="%"
          value={scrolled}
          onChange={scrub}
        />
        <p>
          {width} × {height} at {Math.round(scale * 100)}%
        </p>
      </div>
      {problem && (
        <div className="pg-problem">
          <p role="alert">{problem}</p>
          <IconButton icon={X} label="Dismiss" onPress={() => editor.setProblem('')} />
        </div>
      )}
    </div>
  );
}
