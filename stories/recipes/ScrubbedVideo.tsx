import { Layer, ParallaxScene } from 'react-parallax-scene';
import film from './art/watch.webm';
import poster from './art/watch.webp';
import './ScrubbedVideo.css';

const chapter = { top: '4%', height: '22%', align: 'center' } as const;

export function ScrubbedVideo() {
  return (
    <ParallaxScene className="film" scroll="pin" distance="250svh" smooth={0.3}>
      <Layer cover scrub>
        <video src={film} poster={poster} muted playsInline aria-hidden />
      </Layer>
      <Layer {...chapter} range={[0.3, 0.45]} opacity={[1, 0]}>
        <h2>Five parts.</h2>
      </Layer>
      <Layer {...chapter} range={[0.6, 0.8]} opacity={[0, 1]} y={[24, 0]}>
        <h2>One watch.</h2>
      </Layer>
    </ParallaxScene>
  );
}
