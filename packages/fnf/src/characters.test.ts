import { expect, test } from "vitest";
import { errorOf } from "../../../test/support/bad-input.ts";
import { ATLAS, PSYCH_CHARACTER, V_SLICE_CHARACTER } from "../test/charts.ts";
import {
  animationFrames,
  fnfSprite,
  parseFnfCharacter,
  parseSparrowAtlas,
  pygameSprite,
} from "./index.ts";

const atlas = parseSparrowAtlas(`\ufeff${ATLAS}`);
const sheet = { file: "pip.png", atlas };
const spriteOf = (text, options) =>
  fnfSprite(
    parseFnfCharacter(text),
    (image) => (image === "characters/pip" ? sheet : undefined),
    options,
  );

/** Where the top left and the bottom right of a pose's first stored rectangle are drawn. */
function corners({ frames: [{ width, height, transform }] }) {
  const [a, b, c, d, x, y] = transform;
  return [x, y, x + a * width + c * height, y + b * width + d * height];
}

test("an ill-formed atlas is read, without its comments and repeats", () => {
  expect([atlas.imagePath, atlas.frames.length]).toEqual(["pip & co.png", 5]);
  expect(atlas.frames[1]).toMatchObject({ name: "pip idle0001", x: 0, boxWidth: 20 });
  expect(atlas.frames[2]).toMatchObject({ left: 4, top: 10, boxWidth: 20, boxHeight: 40 });
  expect(atlas.frames[4]).toMatchObject({ rotated: true, boxWidth: 20, boxHeight: 40 });
});

test.each([
  ["{}", "wrong-format"],
  ['<TextureAtlas><SubTexture name="a" w="1" h="1"/>', "unsupported-version"],
  [`<TextureAtlas>${"<SubTexture/>".repeat(100_001)}`, "limit-exceeded"],
])("refuses atlas %#", (text, code) => {
  expect(errorOf(() => parseSparrowAtlas(text)).code).toBe(code);
});

test.each([
  ["pip idle", [], ["pip idle0001", "pip idle0002"]],
  ["pip idle", [2, 0, 1, 2], ["pip idle0002", "pip idle0001", "pip idle0002"]],
  ["pip left", [], ["pip left0000", "pip left miss0000"]],
  ["PIP", [], []],
])("the frames of %j %j", (prefix, indices, names) => {
  expect(animationFrames(atlas.frames, prefix, indices).map(({ name }) => name)).toEqual(names);
});

test("a Psych character stands on the origin, scaled, with offsets that are not", () => {
  const sprite = spriteOf(PSYCH_CHARACTER);
  expect(sprite).toMatchObject({ width: 40, height: 80, idleBeats: 2, singBeats: 1.1 });
  expect(corners(sprite.idle[0])).toEqual([-20, -80, 20, 0]);
  expect(corners(sprite.sing.left)).toEqual([-15, -65, 5, -5]);
  // A quarter turn anticlockwise takes the top left corner to the bottom left.
  expect(corners(sprite.sing.up)).toEqual([-20, 0, 20, -80]);
  expect(sprite.sing.left.next).toMatchObject({ loop: true, frames: [{ x: 20 }, { x: 0 }] });
  expect([Object.keys(sprite.sing), Object.keys(sprite.miss)]).toEqual([["left", "up"], ["left"]]);
});

test("the player's flip is inverted, and its offsets are not mirrored", () => {
  expect(corners(spriteOf(PSYCH_CHARACTER, { isPlayer: true }).sing.left)).toEqual([
    9, -65, -11, -5,
  ]);
});

test("a V-Slice character dances both ways, and does without a missing sheet", () => {
  const sprite = spriteOf(V_SLICE_CHARACTER);
  expect(sprite).toMatchObject({ pixelated: true, idleBeats: 1, singBeats: 2, missBeats: 4 });
  expect([sprite.idle.length, Object.keys(sprite.sing)]).toEqual([2, ["left"]]);
  expect(corners(sprite.sing.left)).toEqual([6, -30, -4, 0]);
  expect(parseFnfCharacter(V_SLICE_CHARACTER, { fileName: "pip.json" }).icon).toBe("pip");
});

test("a character without an idle pose, and a file that is none, are errors", () => {
  expect(errorOf(() => spriteOf('{"image":"characters/pip"}')).message).toContain("idle");
  expect(errorOf(() => parseFnfCharacter("{}")).code).toBe("wrong-format");
});

test("pygame guesses the poses, keeps the file's order, and swaps sides in a mirror", () => {
  const sprite = pygameSprite(sheet, { bpm: 120, size: Array(5).fill([2, 1]), offset: [[[1, 3]]] });
  expect(sprite.idle[0]).toMatchObject({ beats: 2, frames: [{ x: 20 }, { x: 0 }] });
  expect([corners(sprite.sing.left), sprite.singBeats]).toEqual([[-8, -33, 12, -3], 1.5]);
  expect(Object.keys(pygameSprite(sheet, { bpm: 120, isPlayer: true }).sing)).toEqual([
    "right",
    "up",
  ]);
});
