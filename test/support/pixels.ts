/** How many channel values of two pictures of one size are more than `tolerance` apart. */
export function countChanges(before, after, tolerance = 0) {
  if (before.length !== after.length) throw new Error('The pictures differ in size.');
  let changes = 0;
  for (let index = 0; index < before.length; index++) {
    if (Math.abs(before[index] - after[index]) > tolerance) changes++;
  }
  return changes;
}
