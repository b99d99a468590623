const SECTIONS = {
  'Leave early':
    'The first hour of a walk is the cheapest. The air is cool, the path is empty, and your legs have not yet been told how far it is. Spend that hour on the steepest part, and eat breakfast at the top of it.',
  'Carry less':
    'Lay out everything that you mean to bring, and put back each thing that is there in case. What remains is water, a warm layer, a map and lunch. You will miss one item on every trip, and never the same one twice.',
  'Look behind you':
    'Half of every view is at your back. Turn round at each gate and each bend: you will see the valley open as you climb, and you will know the way home when it is dark and everything faces the other way.',
  'Let the weather decide':
    'A ridge in cloud is only a wet path with a drop beside it. Keep a low route in your pocket, through woods or along a river, and take it without regret. Rain improves a waterfall.',
  'Stop before you must':
    'The best place to rest is ten minutes before you need to. Take off your boots, put on the warm layer, and wait until the birds forget you. Most of what you remember later will have happened while you sat still.',
  'Come back':
    'A route walked once is a list of surprises. Walked in four seasons it becomes a place, with a tree that you look for and a stream whose height you have opinions about. Go again.',
};

/** Something long to read over a backdrop. */
export function Essay() {
  return (
    <>
      <h1>Notes on walking slowly</h1>
      {Object.entries(SECTIONS).map(([title, text]) => (
        <section key={title} style={{ marginTop: '4em' }}>
          <h2 style={{ fontSize: '1.7em' }}>{title}</h2>
          <p>{text}</p>
        </section>
      ))}
    </>
  );
}
