import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { SIZES } from "./library-support.ts";
import {
  expectText,
  importSong,
  mapJson,
  pickWith,
  press,
  reloadStored,
  silentWav,
  startSong,
  useGame,
} from "./support.ts";

const open = useGame();

/** Notes when, and from how far in, each track is started. */
const prepare = (page) =>
  page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    globalThis.starts = [];
    AudioBufferSourceNode.prototype.start = function (at, from) {
      starts.push({ at, from });
      start.call(this, at, from);
    };
  });

async function startedTracks(page) {
  await page.waitForFunction(() => starts.length > 0);
  return page.evaluate(() => starts);
}

test("pointing at a song previews it from preview_start", async () => {
  const page = await open({ prepare });
  const map = mapJson("Teaser", [{ t: 1, cell: 4 }], { audio: "a.wav", preview_start: 0.05 });
  await importSong(page, { "map.json": map, "a.wav": silentWav() }, "Teaser");
  await page.getByRole("button", { name: "Teaser" }).hover();
  expect(await startedTracks(page)).toEqual([{ at: 0, from: 0.05 }]);
});

test("an FNF song starts its vocals with its music, under its own rules", async () => {
  const sectionNotes = [
    [500, 0, 0],
    [500, 4, 0],
  ];
  const song = {
    song: "Duet",
    bpm: 120,
    speed: 1,
    needsVoices: true,
    notes: [{ mustHitSection: true, sectionNotes }],
  };
  // FNF finds its tracks by these names, and a browser decodes them by their content.
  const mod = zipSync({
    "data/duet/duet.json": strToU8(JSON.stringify({ song })),
    "songs/duet/Inst.ogg": silentWav(),
    "songs/duet/Voices.ogg": silentWav(),
  });
  const page = await open({ prepare });
  await importSong(page, { "mod.zip": mod }, "Duet");
  expect(await page.getByRole("combobox", { name: "Rules" }).inputValue()).toBe("fnf");
  await startSong(page);
  const [music, vocals] = await startedTracks(page);
  expect(vocals).toEqual(music);
});

test("audio that cannot be decoded is reported, and the song still plays", async () => {
  const page = await open();
  const map = mapJson("Static", [{ t: 0.5, cell: 4 }], { audio: "a.ogg" });
  await pickWith(page, "Add files", { "map.json": map, "a.ogg": "OggS, and then nothing" });
  await press(page, "Done");
  await startSong(page);
  await expectText(page.getByRole("alert"), 'This browser cannot decode "a.ogg".');
  await expectText(page.locator(".results .score b"), "300");
});

test("the comfort settings start from prefers-reduced-motion", async () => {
  const page = await open({ reducedMotion: "reduce" });
  await press(page, "Settings");
  expect(await page.getByRole("checkbox", { name: "Reduce", checked: true }).count()).toBe(2);
});

describe.each(SIZES)("on a %s", (_, size) => {
  test("calibration refuses a flurry of taps, and measures early ones as early", async () => {
    const page = await open(size);
    await press(page, "Settings");
    await press(page, "Calibrate");
    // Each tap carries its own timestamp, so that twelve beats need not be waited for.
    const tap = (times) =>
      page.locator(".tap-pad").evaluate((pad, seconds) => {
        globalThis.first ??= performance.now() + 5000;
        for (const time of seconds) {
          const event = new PointerEvent("pointerdown");
          pad.dispatchEvent(
            Object.defineProperty(event, "timeStamp", { value: first + time * 1000 }),
          );
        }
        return Number.parseInt(pad.textContent, 10);
      }, times);
    const twelve = (timeOf) => Array.from({ length: 12 }, (_, index) => timeOf(index));
    const use = page.getByRole("button", { name: "Use this offset" });

    await tap(twelve((index) => index / 24));
    await expectText(page.locator(".advice"), /^That was faster than the beat/);
    expect(await use.isDisabled()).toBe(true);

    const steady = (late) => tap(twelve((index) => 9 + index * 0.9 + late));
    const start = Number.isNaN(await steady(0)) ? 0.45 : 0;
    const onBeat = start - (await steady(start)) / 1000;
    const early = await steady(onBeat - 0.2);
    expect(Math.abs(early + 200)).toBeLessThan(100);
    await use.click();
    expect(await page.getByRole("slider", { name: "Offset" }).inputValue()).toBe(`${early}`);
  });

  test("the key editor takes only keys that can play, names them as printed, and resets", async () => {
    const page = await open(size);
    await press(page, "Settings");
    const keys = page.locator(".keys button");
    await keys.first().focus();
    for (const key of ["Control", "Control+KeyB", "Alt+KeyB", "F8", "CapsLock"]) {
      await page.keyboard.press(key);
    }
    expect(await keys.allTextContents()).toEqual(["D", "F", "J", "K"]);

    await page.keyboard.press("ShiftLeft");
    await page.keyboard.down("KeyB");
    await page.keyboard.down("KeyB");
    await page.keyboard.up("KeyB");
    await keys.nth(2).dispatchEvent("keydown", { code: "KeyQ", key: "a" });
    await page.keyboard.press("Shift+Tab");
    await reloadStored(page);
    await press(page, "Settings");
    expect(await keys.allTextContents()).toEqual(["L Shift", "B", "A", "K"]);
    await press(page, "Reset keys");
    expect(await keys.allTextContents()).toEqual(["D", "F", "J", "K"]);
  });
});
