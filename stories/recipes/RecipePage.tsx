import type { ReactNode } from 'react';
import './RecipePage.css';

interface RecipePageProps {
  /** What the recipe shows, and how to try it. */
  about: string;
  /** The sides on which it needs some page to scroll through. */
  room?: 'before' | 'after' | 'both';
  children: ReactNode;
}

/** Stands for the site around a recipe: its type, and the rest of its page. */
export function RecipePage({ about, room, children }: RecipePageProps) {
  return (
    <div className="recipe">
      <p className="recipe-about">{about}</p>
      {room && room !== 'after' && <p className="recipe-room">Scroll down ↓</p>}
      {children}
      {room && room !== 'before' && <p className="recipe-room">The page goes on.</p>}
    </div>
  );
}
