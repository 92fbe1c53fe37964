import { readFileSync } from "node:fs";
import { autoplay, decodeReplay, encodeReplay } from "@rhythmkit/judge-core";
import { readMapJson } from "@rhythmkit/map-format";
import { readSsc } from "@rhythmkit/ssc";
import { describe, expect, test } from "vitest";
import { SIZES, showList } from "./library-support.ts";
import {
  downloadWith,
  expectText,
  importSong,
  mapJson,
  pickWith,
  pixelOf,
  press,
  readResults,
  reloadStored,
  startSong,
  useGame,
} from "./support.ts";

const open = useGame();

const { phone: PHONE } = Object.fromEntries(SIZES);

/** Notes for a whole minute, so that a busy machine cannot outlast them. */
const stream = (cell) => Array.from({ length: 600 }, (_, index) => ({ t: index / 10, cell }));
const simfile = (title, charts) => `#VERSION:0.83;#TITLE:${title};#OFFSET:0;#BPMS:0=20;${charts}`;
const steps = (name, rows, tags = "", type = "dance-single") =>
  `#NOTEDATA:;#STEPSTYPE:${type};#DIFFICULTY:${name};#METER:1;${tags}#NOTES:\n${rows.join("\n")}\n;`;

/** Waits until the combo has grown, which shows that the cursor is on the stream. */
async function expectCatching(page) {
  const combo = page.locator(".hud .combo b");
  const before = Number(await combo.textContent());
  const now = async () => Number(await combo.textContent());
  await expect.poll(now, { timeout: 45_000 }).toBeGreaterThan(before + 4);
}

async function expectApart(page, one, other) {
  const [a, b] = await Promise.all([one, other].map((name) => page.locator(name).boundingBox()));
  const across = a.x < b.x + b.width && b.x < a.x + a.width;
  expect(across && a.y < b.y + b.height && b.y < a.y + a.height, `${one} on ${other}`).toBe(false);
}

describe.each(SIZES)("on a %s", (_, device) => {
  test("Back leads from a play to its song, and a record outlasts leaving in the outro", async () => {
    const page = await open(device);
    const more = {
      events: [{ t: 25, do: "flash" }],
      hints: [{ t: 0, text: "Stay put. ".repeat(9) }],
    };
    await importSong(page, { "map.json": mapJson("Outro", [{ t: 0.2, cell: 4 }], more) }, "Outro");
    await startSong(page);
    await page.getByRole("button", { name: "Skip outro" }).waitFor();
    await expectApart(page, ".skip", ".hint");

    await page.keyboard.press("Escape");
    await press(page, "Quit to songs");
    await page.getByRole("button", { name: "Best: 300" }).waitFor();
    await startSong(page);
    await page.goBack();
    await page.getByRole("button", { name: "Best: 300" }).waitFor();
    await page.goBack();
    await page.locator(".menu:not(.at-song)").waitFor();
    await page.goForward();
    await page.waitForFunction(() => history.state.depth === 0);
    await reloadStored(page);
    await page.locator(".songs").getByText("Outro").click();
    await page.getByRole("button", { name: "Best: 300" }).waitFor();
  });

  test("a lane song opens on a chart with notes, at its own tempo, mirrored and faster", async () => {
    const page = await open(device);
    const charts = [
      steps("Beginner", ["0000"]),
      steps("Easy", ["10000000"], "", "lights-cabinet"),
      steps("Hard", ["1000"], "#BPMS:0=40;#SCROLLS:0=4;"),
    ];
    await pickWith(page, "Add files", { "a.ssc": simfile("Tempo", charts.join("")) });
    await expectText(page.locator(".charts p"), /^160 BPM · rated [\d.]+ · 1 note/);
    if (await page.getByRole("dialog").count()) await page.keyboard.press("Escape");
    expect(await page.locator(".charts .chip").allTextContents()).toEqual([
      "HardLevel 1",
      "BeginnerNo notes",
    ]);
    expect(await page.getByRole("radio", { name: "Beginner" }).isDisabled()).toBe(true);

    await page.getByRole("combobox", { name: "Rules" }).selectOption("itg");
    await page.getByRole("combobox", { name: "Rate" }).selectOption("2");
    await page.getByRole("checkbox", { name: "Mirror" }).check();
    await startSong(page);
    for (const figure of [".score", ".combo", ".ex-score", "header"]) {
      await expectApart(page, `.hud ${figure}`, ".field");
    }
    await readResults(page);
    await expectText(page.locator(".card header p"), "Hard · In The Groove · Mirror · 2×");
    await expectText(page.locator(".results .ex b"), "0.00%");
    const { bytes } = await downloadWith(page, "Download replay");
    expect(decodeReplay(bytes)).toMatchObject({ revision: 2, rate: 2, modifiers: ["mirror"] });
  });

  test("a second finger leaves the cursor alone", async () => {
    const page = await open({ ...device, hasTouch: true });
    await importSong(page, { "map.json": mapJson("Corner", stream(0)) }, "Corner");
    await startSong(page);
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...places) => {
      const touchPoints = places.map(([x, y], id) => ({ x, y, id }));
      return screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    const [first, second] = [await pixelOf(page, 0, 0), await pixelOf(page, 2, 2)];
    await touch("touchStart", first);
    await touch("touchStart", first, second);
    await touch("touchMove", first, await pixelOf(page, 2, 1));
    await expectCatching(page);
  });

  test("a touch replay is labelled, stays in the race when watched, and leaves the menu alone", async () => {
    const page = await open(device);
    const map = mapJson("Duel", [{ t: 0.2, cell: 4 }]);
    const { song } = readMapJson(map);
    const options = { touch: true, modifiers: ["hidden"] };
    const [chart] = song.charts;
    const replay = encodeReplay(song, chart, autoplay(song, chart, options), options);
    await importSong(page, { "map.json": map }, "Duel");
    await pickWith(page, "Race a replay", { "friend.rkr": replay });
    await expectText(page.locator(".hud .caveat"), "Rival: larger touch zone");
    await expectText(page.locator(".versus"), /larger touch zone$/);
    await press(page, "Watch");
    await page.locator(".hud .rival").waitFor();
    await page.goBack();
    expect(await page.getByRole("checkbox", { name: "Hidden" }).isChecked()).toBe(false);

    await pickWith(page, "Open a replay", { "song.rkr": map });
    await expectText(page.locator("dialog p"), /^That file is not a replay/);
  });

  test("Theora video plays, and a video that cannot is reported", async () => {
    const page = await open(device);
    const video = readFileSync(new URL("fixtures/red-then-green.ogv", import.meta.url));
    await importSong(page, { "map.json": mapJson("Film", stream(4)), "video.ogv": video }, "Film");
    await startSong(page);
    // Paused in the count-in, the first picture stays for as long as the decoder takes to load.
    for (const channel of [0, 1]) {
      await page.keyboard.press("Escape");
      await page.waitForFunction((lit) => {
        const { data } = document
          .querySelector(".play canvas")
          .getContext("2d")
          .getImageData(5, 300, 1, 1);
        return data[lit] > 200 && data[1 - lit] < 60;
      }, channel);
    }

    await page.goBack();
    await page.locator(".menu").waitFor();
    await showList(page);
    const files = { "map.json": mapJson("Torn", stream(4), { video: "a.webm" }), "a.webm": "torn" };
    await pickWith(page, "Add files", { ...files, "b.ogv": video });
    await expectText(page.locator(".warnings"), /video will not be shown/);
    await press(page, "Done");
    await startSong(page);
    await expectText(page.getByRole("alert"), /cannot play the video "a.webm"/);
  });
});

test("the cursor is where the mouse is after a pause, a retry and a resize", async () => {
  const page = await open();
  await importSong(page, { "map.json": mapJson("Corner", stream(0)) }, "Corner");
  await startSong(page);
  await press(page, "Pause");
  await page.mouse.move(...(await pixelOf(page, 0, 0)));
  await page.keyboard.press("Escape");
  await expectCatching(page);
  await page.keyboard.press("Enter");
  await page.keyboard.press("Space");
  expect(await page.getByRole("dialog").count()).toBe(0);

  await page.keyboard.press("Backquote");
  await expectCatching(page);
  await page.setViewportSize({ width: 640, height: 600 });
  await expectText(page.locator(".hud .combo b"), "0");
});

test("a pause keeps a key that stayed down, and a flick stays in its lane", async () => {
  const page = await open(PHONE);
  const rows = ["1000", "0000", "0000", "0001"];
  await pickWith(page, "Add files", { "a.ssc": simfile("Keys", steps("Easy", rows)) });
  await page.getByRole("heading", { level: 2, name: "Keys" }).waitFor();
  await startSong(page);
  await expectText(page.locator(".hud .accuracy b"), "0.00%");
  await page.keyboard.down("KeyK");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");
  // The count is blank before it begins, too.
  await expectText(page.locator(".count"), /\d/);
  await expectText(page.locator(".count"), "");

  const screen = await page.context().newCDPSession(page);
  for (const [type, x] of [["touchStart", 45], ["touchMove", 150], ["touchEnd"]]) {
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints: x ? [{ x, y: 600 }] : [] });
  }
  await readResults(page);
  const { inputs } = decodeReplay((await downloadWith(page, "Download replay")).bytes);
  expect(inputs.map(({ type, lane }) => `${type} ${lane}`)).toEqual([
    "press 3",
    "press 0",
    "release 0",
  ]);
});

test.each([
  ["osu-mania", "osu!mania"],
  ["quaver", "Quaver"],
])("a replay under %s shows its rules and every grade", async (ruleset, label) => {
  const page = await open();
  const text = simfile("Release", steps("Easy", ["2000", "3000"]));
  const { song } = readSsc(text);
  const [chart] = song.charts;
  const replay = encodeReplay(song, chart, autoplay(song, chart, { ruleset }), { ruleset });
  await pickWith(page, "Add files", { "a.ssc": text });
  await page.getByRole("heading", { level: 2, name: "Release" }).waitFor();
  await page.getByRole("combobox", { name: "Rules" }).selectOption(ruleset);
  await pickWith(page, "Open a replay", { "a.rkr": replay });
  const { counts } = await readResults(page);
  expect(Object.values(counts).slice(0, 2)).toEqual([2, 0]);
  await expectText(page.locator(".card header p"), `Easy · ${label}`);
  await page.getByText("Full combo").waitFor();
});
