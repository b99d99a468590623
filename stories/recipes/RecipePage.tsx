import type { ReactNode } from 'react';
import './RecipePage.css';

interface RecipePageProps {
  /** What the recipe shows, and how to try it. */
  about: string;
  /** The sides on which it needs some page to scroll through. */
  room?: 'after' | 'both';
  children: ReactNode;
}

/** Stands for the site around a recipe: its type, and the rest of its page. */
export function RecipePage({ about, room, children }: RecipePageProps) {
  const caption = <p className="recipe-about">{about}</p>;
  // A recipe that fills the first screen keeps all of it, and its Pause button stays in view.
  const isHero = room === 'after';
  return (
    <div className="recipe">
      {!isHero && caption}
      {room === 'both' && <p className="recipe-room">Scroll down ↓</p>}
      {children}
      {isHero && caption}
      {room && <p className="recipe-room">The page goes on.</p>}
    </div>
  );
}
