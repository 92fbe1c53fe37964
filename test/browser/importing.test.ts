import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { pngOf } from "../support/pictures.ts";
import {
  addForReport,
  addQuietly,
  closeReport,
  heading,
  imported,
  latin1,
  SAKURA,
  SIZES,
  showList,
  simfile,
} from "./library-support.ts";
import {
  expectText,
  mapJson,
  pickWith,
  press,
  reloadStored,
  silentWav,
  useGame,
} from "./support.ts";

const open = useGame();

const map = (title, fields) => mapJson(title, [{ t: 0.5, cell: 4 }], fields);
const packOf = (titles) =>
  zipSync(Object.fromEntries(titles.map((title) => [`${title}/map.json`, strToU8(map(title))])));
const twx = (time) =>
  JSON.stringify({
    notes: [{ ID: 1, Time: time, StartLine: 1, EndLine: 1, Mode: 0, Flick: 0, PrevIDs: [0] }],
  });

describe.each(SIZES)("on a %s", (_, size) => {
  test("songs that storage refuses are named and marked, and a stopped import says so", async () => {
    const prepare = (page) =>
      page.addInitScript(() => {
        const { put } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.put = function (value, key) {
          if (value.title === "Big" && !globalThis.hasRoom)
            throw new DOMException("Full", "QuotaExceededError");
          // Esc closes the dialog, here at a known song.
          if (value.title === "B" && !globalThis.wasStopped) {
            globalThis.wasStopped = true;
            document.querySelector("dialog").requestClose();
          }
          return put.call(this, value, key);
        };
        navigator.storage.persist = async () => {
          globalThis.askedToKeep = true;
        };
      });
    const page = await open({ ...size, prepare });
    await pickWith(page, "Add files", { "pack.zip": packOf(["A", "B", "Big", "C", "D", "E"]) });
    await page.getByRole("heading", { name: /^(Stopped after|Saved)/ }).waitFor();
    await expectText(page.getByRole("dialog").getByRole("status"), /You stopped it/);
    await press(page, "Add the rest");
    await heading(page, "Saved 5 of 6 songs");
    await expectText(page.locator(".of-unplayable ul"), "Big");
    await closeReport(page);
    expect(await page.evaluate(() => askedToKeep)).toBe(true);

    await showList(page);
    await page.getByRole("button", { name: /^Big.*Not saved/ }).click();
    await page.evaluate(() => Object.assign(globalThis, { hasRoom: true }).hasRoom);
    await press(page, "Try again");
    await page.locator(".unsaved").waitFor({ state: "detached" });
    await reloadStored(page);
    await page.locator(".songs").waitFor();
    expect(await imported(page)).toEqual(["A", "B", "Big", "C", "D", "E"]);
  }, 120_000);

  test("files picked together are matched by name, and wrong ones are refused plainly", async () => {
    const page = await open(size);
    const report = await addForReport(
      page,
      {
        "One_easy.tw5": twx(1),
        "One_hard.tw5": twx(2),
        "Two_easy.tw5": twx(3),
        "four.sm": simfile({ TITLE: "Four" }),
        "Five.txt": "1,0|0|500,2|2|900",
        "Two.wav": silentWav(),
        "pack.rar": "Rar!",
        "notes.doc": "Dear diary",
      },
      "Added 4 songs",
    );
    expect((await page.locator(".attached li").allTextContents()).sort()).toEqual([
      "Five: none",
      "Four: none",
      "One: none",
      "Two: Two.wav",
    ]);
    expect(report).toMatch(/pack\.rar\s+A \.rar cannot be opened here\. Unpack it/);
    expect(report).toMatch(/notes\.doc\s+This holds no chart/);
    expect(report).not.toContain("Expected");
  }, 120_000);

  test("audio is reported, replaced and removed, and outlasts adding the chart again", async () => {
    const page = await open(size);
    const chart = { "map.json": map("Tune", { audio: "a.ogg", video: "v.avi" }) };
    const files = { ...chart, "a.ogg": "OggS, no more", "v.avi": "RIFF", "cover.png": pngOf() };
    const report = await addForReport(page, files, "Added 1 song");
    expect(report).toMatch(/cannot play the song's audio.*The video will not be shown/s);
    await closeReport(page);
    await pickWith(page, "Replace it", { "good.wav": silentWav() });
    await expectText(page.locator(".tracks"), "good.wav");
    await page.getByRole("button", { name: "1 warning" }).waitFor();
    await expectText(page.locator(":focus"), "Play");

    await press(page, "Correct");
    await page.getByLabel("Title", { exact: true }).fill("Better Tune");
    await press(page, "Save");
    await heading(page, "Better Tune");
    expect(await addForReport(page, chart, "Added 1 song")).not.toContain("missing");
    await closeReport(page);
    expect(await imported(page)).toEqual(["Better Tune"]);
    await expectText(page.locator(".tracks"), "good.wav");
    expect(await page.locator(".panel .cover img").count()).toBe(1);

    await press(page, "Correct");
    await press(page, "Remove audio");
    await press(page, "Save");
    await page.getByRole("button", { name: "Attach audio" }).waitFor();
  }, 120_000);

  test("songs that differ only in subtitle or audio stay apart", async () => {
    const page = await open(size);
    const steps = (SUBTITLE) => strToU8(simfile({ TITLE: "Same", SUBTITLE, MUSIC: "a.wav" }));
    const [wav, otherWav] = [silentWav(), silentWav().fill(130, 400)];
    const pack = zipSync({
      a: { "a.sm": steps("Live"), "a.wav": wav },
      b: { "a.sm": steps("Studio"), "a.wav": wav },
      c: { "a.sm": steps("Studio"), "a.wav": otherWav },
      d: { "a.sm": steps("Live"), "a.wav": wav },
    });
    const report = await addForReport(page, { "pack.zip": pack }, "Added 3 songs");
    expect(report).toContain("pack.zip/d/a.sm is the same song as pack.zip/a/a.sm");
    expect(await imported(page)).toHaveLength(3);
  }, 120_000);

  test("another encoding or origin corrects a song in place, and spares UTF-8", async () => {
    const page = await open(size);
    const pack = zipSync({
      "a/a.sm": latin1(simfile({ TITLE: SAKURA })),
      "b/b.sm": strToU8(simfile({ TITLE: "Café" })),
      "c/Corner.txt": strToU8("1,0|0|500,2|1|900"),
    });
    expect(await addForReport(page, { "pack.zip": pack }, "Added 3 songs")).not.toMatch(/option/);
    await page.getByLabel("Text that is not UTF-8").selectOption("shift_jis");
    await page.getByLabel("(0,0) in .txt maps").selectOption("bottom-right");
    await press(page, "Read again");
    await expect.poll(() => imported(page), { timeout: 45_000 }).toEqual(["Café", "Corner", "桜"]);
    await page.getByRole("dialog").waitFor({ state: "detached" });
    expect(await imported(page)).toHaveLength(3);

    await press(page, "Correct");
    await page.getByLabel("Read the names as").selectOption("windows-1251");
    await page.waitForFunction(() => document.querySelector("form input").value === "Ќч");
    await press(page, "Save");
    await heading(page, "Ќч");

    await showList(page);
    await page.getByRole("button", { name: /^Corner/ }).click();
    await press(page, "Correct");
    expect(await page.getByLabel("(0,0) is at the").inputValue()).toBe("bottom-right");
    await page.getByLabel("(0,0) is at the").selectOption("top-left");
    await press(page, "Save");
    await addQuietly(page, { "Corner.txt": "1,0|0|500,2|1|900" });
    expect(await imported(page)).toHaveLength(3);
  }, 120_000);
});

test("a second tab keeps the first one's settings, and learns of its songs and records", async () => {
  const page = await open();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.locator(".menu").waitFor();
  const slide = async (tab, name, value) => {
    await press(tab, "Settings");
    await tab.getByRole("slider", { name }).fill(value);
    await press(tab, "Close");
  };
  await slide(page, "Offset", "37");
  await slide(other, "Music", "0.5");

  await addQuietly(page, { "map.json": map("Shared") });
  await other.getByRole("button", { name: /^Shared/ }).click();
  await page.bringToFront();
  await press(page, "Play");
  await other.getByRole("button", { name: /^Best: 300/ }).waitFor();

  await reloadStored(other);
  await press(other, "Settings");
  const value = (name) => other.getByRole("slider", { name }).inputValue();
  expect([await value("Offset"), await value("Music")]).toEqual(["37", "0.5"]);
}, 120_000);
