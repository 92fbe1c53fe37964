/**
 * Gives items back in order. Those that arrive in order, as a chart's notes do, wait in a plain
 * line; only the others pay for a binary heap, which therefore stays small.
 */
export class PriorityQueue<Item extends object> {
  first: Item | undefined = undefined;
  private readonly line: (Item | undefined)[] = [];
  private lineStart = 0;
  private readonly heap: Item[] = [];

  constructor(private readonly precedes: (a: Item, b: Item) => boolean) {}

  add(item: Item): void {
    const last = this.line.at(-1);
    if (last && this.precedes(item, last)) this.addToHeap(item);
    else this.line.push(item);
    if (!this.first || this.precedes(item, this.first)) this.first = item;
  }

  removeFirst(): void {
    if (this.first === this.heap[0]) {
      this.removeFromHeap();
    } else {
      this.line[this.lineStart] = undefined;
      this.lineStart++;
    }
    const inLine = this.line[this.lineStart];
    const inHeap = this.heap[0];
    if (inLine && inHeap) this.first = this.precedes(inHeap, inLine) ? inHeap : inLine;
    else this.first = inLine ?? inHeap;
  }

  private addToHeap(item: Item): void {
    const { heap, precedes } = this;
    let at = heap.length;
    while (at > 0) {
      const parent = heap[(at - 1) >> 1] as Item;
      if (!precedes(item, parent)) break;
      heap[at] = parent;
      at = (at - 1) >> 1;
    }
    heap[at] = item;
  }

  private removeFromHeap(): void {
    const { heap, precedes } = this;
    const last = heap.pop() as Item;
    if (heap.length === 0) return;
    let at = 0;
    for (let child = 1; child < heap.length; child = 2 * at + 1) {
      const hasSibling = child + 1 < heap.length;
      if (hasSibling && precedes(heap[child + 1] as Item, heap[child] as Item)) child++;
      if (!precedes(heap[child] as Item, last)) break;
      heap[at] = heap[child] as Item;
      at = child;
    }
    heap[at] = last;
  }
}
