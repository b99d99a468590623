import { Layer, ParallaxScene } from 'react-parallax-scene';
import { Forest, Hills, Mountains, Sky, Skyline, Waves } from 'react-parallax-scene/scenery';

const SUNSETS = [
  {
    place: 'The north face',
    held: '40 minutes',
    Land: Mountains,
    colors: ['#2b1b5a', '#b8487a', '#ffc688'],
  },
  {
    place: 'The last ferry',
    held: '2 hours',
    Land: Waves,
    colors: ['#12406b', '#e0787c', '#ffe0a8'],
  },
  {
    place: 'A flat roof',
    held: '9 minutes',
    Land: Skyline,
    colors: ['#1b1f55', '#8a4fa8', '#ff9a8b'],
  },
  {
    place: 'The long way home',
    held: '3 days',
    Land: Hills,
    colors: ['#5a2440', '#e8683f', '#ffd98a'],
  },
  {
    place: 'A clearing',
    held: 'all summer',
    Land: Forest,
    colors: ['#0f3d47', '#4f9a8f', '#fbe3a4'],
  },
];

export function Gallery() {
  return (
    <section id="held">
      <ParallaxScene
        className="linger-gallery"
        height="var(--view)"
        style={{ top: 'var(--bar)' }}
        scroll="pin"
        distance="auto"
        pan={{ x: 'content' }}
      >
        <h2>
          Recently held <em>on a horizon near you.</em>
        </h2>
        <Layer top="28%" align="left">
          <ul>
            {SUNSETS.map(({ place, held, Land, colors: [dark, middle, light] }, index) => (
              <li key={place}>
                <ParallaxScene className="linger-print" scroll={false}>
                  <Sky
                    colors={[dark!, middle!, light!, light!]}
                    orbX={0.3 + 0.1 * index}
                    orbY={0.56}
                    orbColor="#fff6dc"
                    glow={light}
                  />
                  <Land seed={index + 1} color={middle} height="48%" />
                  <Land seed={index + 7} color={dark} height="30%" />
                </ParallaxScene>
                <p>
                  {place} <span>{held}</span>
                </p>
              </li>
            ))}
          </ul>
        </Layer>
      </ParallaxScene>
    </section>
  );
}
