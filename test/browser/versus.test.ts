import { autoplay, encodeReplay } from "@rhythmkit/judge-core";
import { readMapJson } from "@rhythmkit/map-format";
import { expect, test } from "vitest";
import {
  expectText,
  importSong,
  mapJson,
  pickWith,
  press,
  readResults,
  useGame,
} from "./support.ts";

const open = useGame();

const DUEL = mapJson("Duel", [
  { t: 0.5, cell: 4 },
  { t: 1, cell: 0 },
  { t: 5, cell: 8 },
]);
const OTHER = mapJson("Other", [{ t: 1, cell: 1 }]);

function perfectReplay(map) {
  const { song } = readMapJson(map);
  const [chart] = song.charts;
  return { "friend.rkr": encodeReplay(song, chart, autoplay(song, chart)) };
}

test("a friend's replay scores live beside the player", async () => {
  const page = await open();
  await importSong(page, { "map.json": DUEL }, "Duel");
  await pickWith(page, "Race a replay", perfectReplay(DUEL));
  await expectText(page.locator(".hud .rival"), "600RivalYou −300");

  // The cursor rests in the middle, where only the first cube lands.
  expect((await readResults(page)).score).toBe(300);
  await expectText(page.locator(".versus"), "You lose by 600Rival: 900 · 100.00% · SS");
});

test("a replay of a different chart is refused, and the message says so", async () => {
  const page = await open();
  const reason = page.locator("dialog p");
  await importSong(page, { "map.json": DUEL }, "Duel");
  await pickWith(page, "Race a replay", perfectReplay(OTHER));
  await expectText(reason, /^It was played on a different chart, which is not in your library/);
  await press(page, "Close");

  await importSong(page, { "map.json": OTHER }, "Other");
  await pickWith(page, "Race a replay", perfectReplay(DUEL));
  await expectText(reason, /^It was played on a different chart: “Duel”, Normal/);
  await press(page, "Close");

  await pickWith(page, "Race a replay", { "notes.rkr": "not a replay" });
  await expectText(reason, /replay/);
  expect(await page.locator(".play").count()).toBe(0);
});

test("an opened replay finds its own chart, and sets no record", async () => {
  const page = await open();
  await importSong(page, { "map.json": DUEL }, "Duel");
  await importSong(page, { "map.json": OTHER }, "Other");
  await pickWith(page, "Open a replay", perfectReplay(DUEL));
  expect(await readResults(page)).toMatchObject({ score: 900, rank: "SS" });
  await press(page, "Songs");
  await page.getByRole("heading", { name: "Duel" }).waitFor();
  expect(await page.locator(".best").count()).toBe(0);
});
