export const HEIGHT = 300;

/** Cards that touch, so that each begins to be covered as soon as it sticks. */
export const CARDS = Array.from({ length: 8 }, (_, index) => ({
  className: 'card',
  style: { height: HEIGHT, background: `hsl(${index * 40} 60% 60%)`, transformOrigin: 'top' },
  children: `Card ${index}`,
}));
