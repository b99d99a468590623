import { Sunset } from 'lucide-react';
import { ParallaxConfig, SceneControls } from 'react-parallax-scene';
import { BrandGlow } from 'react-parallax-scene/scenery';
import { Colophon } from './Colophon.js';
import { backdrop } from './colors.js';
import { Day } from './Day.js';
import { Gallery } from './Gallery.js';
import { Hero } from './Hero.js';
import { Hours } from './Hours.js';
import { LogoStrip } from './LogoStrip.js';
import { NightFooter } from './NightFooter.js';
import { Steps } from './Steps.js';
import './landing.css';

/** A marketing page for Linger, a made-up snooze button for sunsets. */
export function LandingPage() {
  return (
    <ParallaxConfig persist="linger-motion">
      <div className="linger">
        <BrandGlow scroll="page" palette={backdrop} style={{ opacity: 0.65 }} />
        <header className="linger-header">
          <span className="linger-brand">
            <Sunset size={26} /> Linger
          </span>
          <nav aria-label="Page">
            <a href="#steps">How it works</a>
            <a href="#made">Is this real?</a>
            <a href="#snooze">Try it</a>
          </nav>
          <SceneControls
            className="linger-switch"
            pauseLabel="Pause all motion"
            playLabel="Play all motion"
          />
        </header>
        <main>
          <Hero />
          <LogoStrip />
          <Day />
          <Hours />
          <Steps />
          <Gallery />
          <Colophon />
        </main>
        <NightFooter />
      </div>
    </ParallaxConfig>
  );
}
