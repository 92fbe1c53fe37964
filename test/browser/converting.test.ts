import { codecOf } from "@rhythmkit/chart";
import { FORMATS, readSongs } from "@rhythmkit/convert";
import { strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { clickTrack, findClicks, nearTimes } from "../support/audio.ts";
import { addQuietly, heading, imported, SIZES, simfile } from "./library-support.ts";
import { downloadWith, expectText, pickWith, press, useGame } from "./support.ts";

const open = useGame();

const wav = await clickTrack("wav", [0.5, 1]);
const steps = (TITLE) =>
  strToU8(simfile({ TITLE, MUSIC: "a.wav" }, ["1000", "0M00", "0010", "0001"]));
const pack = zipSync({
  "One/a.sm": steps("One"),
  "One/a.wav": wav,
  "Two/a.sm": steps("Two"),
  "Two/a.wav": wav,
  "Broken/map.json": strToU8('{"difficulties": ['),
});
const filesOf = (zip) => new Map(Object.entries(unzipSync(zip)));

describe.each(SIZES)("on a %s", (_, size) => {
  test("a pack becomes one mod, after a first try is cancelled", async () => {
    const page = await open(size);
    await press(page, "Convert a pack");
    await pickWith(page, "Choose files", { "My Pack.zip": pack });
    const games = page.getByLabel("Game", { exact: true });
    expect(await games.locator("option").allTextContents()).toEqual(FORMATS.map((f) => f.label));
    await games.selectOption("fnf");
    await page.getByLabel("Make one pack or mod").check();

    // Both presses are in one task, so that the conversion cannot end between them.
    await page.getByRole("button", { name: "Convert", exact: true }).evaluate((convert) => {
      convert.click();
      document.activeElement.click();
    });
    await press(page, "Convert");
    await heading(page, "Converted 2 songs");
    await expectText(page.locator(".failed"), /Broken\/map\.json/);
    await expectText(page.locator(".of-mended"), /Vorbis.*One, Two/);

    const { name, bytes } = await downloadWith(page, "Download the zip");
    expect(name).toBe("My Pack (fnf).zip");
    const files = filesOf(bytes);
    expect([...files.keys()].filter((path) => !path.startsWith("My Pack/"))).toEqual([]);
    expect([...files.keys()].filter((path) => path.includes("/weeks/"))).toHaveLength(1);
    const { songs, failures } = readSongs(files);
    expect([songs.length, failures]).toEqual([2, []]);
    const audio = songs[0].song.assets.get(songs[0].song.audio);
    expect(codecOf(audio)).toBe("vorbis");
    expect(await findClicks(audio)).toEqual(nearTimes([0.5, 1]));

    await page.goBack();
    await page.locator(".songs").waitFor();
    expect(await imported(page)).toEqual([]);
  }, 120_000);
});

test("an export is finished too, and a song without charts gives no empty zip", async () => {
  const page = await open();
  await addQuietly(page, { "a.sm": steps("One"), "a.wav": wav });
  await press(page, "Export");
  await page.getByLabel("Format").selectOption("fnf");
  await expectText(page.locator(".of-mended"), /Vorbis/);
  const [{ song }] = readSongs(filesOf((await downloadWith(page, /^Download/)).bytes)).songs;
  expect(codecOf(song.assets.get(song.audio))).toBe("vorbis");
  await press(page, "Close");

  await pickWith(page, "Add files", { "bare.sm": "#TITLE:Bare;\n#BPMS:0=120;" });
  await page.locator(".panel h2", { hasText: "Bare" }).waitFor();
  await page.keyboard.press("Escape");
  await press(page, "Export");
  await page.getByLabel("Format").selectOption("sspm");
  await expectText(page.getByRole("status"), /Will not work.*nothing to download/);
  expect(await page.getByRole("button", { name: /^Download/ }).count()).toBe(0);
}, 120_000);
