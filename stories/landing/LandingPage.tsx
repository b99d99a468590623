import { Sunset } from 'lucide-react';
import { Colophon } from './Colophon.js';
import { Hero } from './Hero.js';
import { Hours } from './Hours.js';
import { LogoStrip } from './LogoStrip.js';
import { NightFooter } from './NightFooter.js';
import { Voyage } from './Voyage.js';
import './landing.css';

/** A marketing page for Linger, a made-up snooze button for sunsets. */
export function LandingPage() {
  return (
    <div className="linger">
      <header className="linger-header">
        <span className="linger-brand">
          <Sunset size={26} /> Linger
        </span>
        <nav aria-label="Page">
          <a href="#hours">How it works</a>
          <a href="#made">Is this real?</a>
          <a href="#snooze">Try it</a>
        </nav>
      </header>
      <main>
        <Hero />
        <LogoStrip />
        <Hours />
        <Voyage />
        <Colophon />
      </main>
      <NightFooter />
    </div>
  );
}
