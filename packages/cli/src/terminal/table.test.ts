import { expect, test } from "vitest";
import { table } from "./table.ts";
import { widthOf, wrap } from "./text.ts";

const columns = [
  { title: "Name", cell: (row) => row[0] },
  { title: "Notes", cell: (row) => row[1], align: "right" },
  { title: "Hash", cell: (row) => row[2], expendable: 1 },
];
const rows = [
  ["猫鍋の曲です", "7", "abcdef"],
  ["Cafe\u0301", "1,234", "012345"],
];

test("lines up wide and combining characters", () => {
  expect(table(columns, rows, Infinity)).toEqual([
    "Name          Notes  Hash",
    "猫鍋の曲です      7  abcdef",
    "Cafe\u0301          1,234  012345",
  ]);
});

test("drops expendable columns, then cuts names, to fit", () => {
  expect(table(columns, rows, 26)[1]).toBe("猫鍋の曲です      7");
  expect(table(columns, rows, 15)[1]).toBe("猫鍋の…       7");
  for (let width = 13; width < 30; width++) {
    for (const line of table(columns, rows, width))
      expect(widthOf(line)).toBeLessThanOrEqual(width);
  }
});

test("wraps under the lead", () => {
  expect(wrap("loss: ", "猫鍋 was lost here", 14)).toBe("loss: 猫鍋 was\n      lost\n      here");
});

test.each([
  ["ラーメン、", 10],
  ["ｶﾅ", 2],
  ["👩‍👩‍👧", 2],
])("%s takes %i columns", (text, width) => {
  expect(widthOf(text)).toBe(width);
});
