import { useEffect, useState } from 'react';

function scrollingOf(page: Window, isSideways: boolean) {
  const { scrollWidth, scrollHeight } = page.document.documentElement;
  const range = isSideways ? scrollWidth - page.innerWidth : scrollHeight - page.innerHeight;
  return {
    percent: Math.round((100 * (isSideways ? page.scrollX : page.scrollY)) / (range || 1)),
    goTo: (percent: number) =>
      page.scrollTo({ [isSideways ? 'left' : 'top']: (range * percent) / 100 }),
  };
}

/**
 * How far a page is scrolled, in percent, and a way to set it. The page goes to `resting` whenever
 * that changes, or the scene does.
 */
export function useScrub(
  page: Window | undefined,
  resting: number,
  isSideways: boolean,
  sceneId: string,
) {
  const [percent, setPercent] = useState(0);

  useEffect(() => {
    if (!page) return;
    const read = () => setPercent(scrollingOf(page, isSideways).percent);
    scrollingOf(page, isSideways).goTo(resting);
    page.addEventListener('scroll', read);
    return () => page.removeEventListener('scroll', read);
  }, [page, resting, isSideways, sceneId]);

  function scrub(to: number) {
    setPercent(to);
    if (page) scrollingOf(page, isSideways).goTo(to);
  }

  return [percent, scrub] as const;
}
