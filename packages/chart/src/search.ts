/** The index of the last item whose key is at most `limit`, or -1. Items must be sorted by key. */
export function lastIndexAtMost<Item>(
  items: ArrayLike<Item>,
  limit: number,
  key: (item: Item) => number,
): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (key(items[middle] as Item) <= limit) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
