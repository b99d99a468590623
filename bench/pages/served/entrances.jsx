import { Parallax } from 'react-parallax-scene';

const entrances = (length) => () => (
  <main>
    <style>{'.dark{color:#eee;background:#111}'}</style>
    {Array.from({ length }, (_, index) => (
      <section key={index}>
        <Parallax scroll="enter" y={[48, 0]} opacity={[0, 1]} style={{ height: 120 }}>
          Card {index + 1}
        </Parallax>
      </section>
    ))}
  </main>
);

export const Entrances100 = entrances(100);
export const Entrances1000 = entrances(1000);
