import { useEffect, useState } from 'react';

const rangeOf = (page: Window) => page.document.documentElement.scrollHeight - page.innerHeight;

/**
 * How far a page is scrolled, in percent, and a way to set it. The page goes to `resting` whenever
 * that changes.
 */
export function useScrub(page: Window | undefined, resting: number) {
  const [percent, setPercent] = useState(0);

  useEffect(() => {
    if (!page) return;
    const read = () => setPercent(Math.round((100 * page.scrollY) / rangeOf(page)));
    page.scrollTo(0, (rangeOf(page) * resting) / 100);
    page.addEventListener('scroll', read);
    return () => page.removeEventListener('scroll', read);
  }, [page, resting]);

  function scrub(to: number) {
    setPercent(to);
    page?.scrollTo(0, (rangeOf(page) * to) / 100);
  }

  return [percent, scrub] as const;
}
