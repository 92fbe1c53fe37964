import fc from "fast-check";
import { expect, test } from "vitest";
import { PriorityQueue } from "./priority-queue.ts";

test("the first item is always the least, however adding and removing mix", () => {
  // Few items, so that ties are common and one item is often queued twice.
  const items = [0, 0, 1, 2, 2, 3, 4, 5].map((rank) => ({ rank }));
  const step = fc.option(fc.constantFrom(...items), { freq: 3 });
  fc.assert(
    fc.property(fc.array(step, { size: "medium" }), (steps) => {
      const queue = new PriorityQueue((a, b) => a.rank < b.rank);
      const waiting = [];
      for (const added of steps) {
        if (added) {
          queue.add(added);
          waiting.push(added);
        } else if (queue.first) {
          waiting.splice(waiting.indexOf(queue.first), 1);
          queue.removeFirst();
        }
        waiting.sort((a, b) => a.rank - b.rank);
        expect(queue.first?.rank).toBe(waiting[0]?.rank);
        if (queue.first) expect(waiting).toContain(queue.first);
      }
    }),
  );
});
