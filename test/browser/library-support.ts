import { pickWith, press } from "./support.ts";

export const SIZES = [
  ["desktop", { viewport: { width: 900, height: 600 } }],
  ["phone", { viewport: { width: 360, height: 700 }, hasTouch: true }],
];

/** A simfile with one chart, in which each row of `rows` is a beat. */
export const simfile = (tags, rows = ["1000", "0100", "0010", "0001"]) =>
  `${Object.entries(tags)
    .map(([name, value]) => `#${name}:${value};\n`)
    .join("")}#BPMS:0=120;\n#NOTES:dance-single::Easy:2::\n${rows.join("\n")}\n;\n`;

/** The bytes of a text in which each character stands for one. */
export const latin1 = (text) => Buffer.from(text, "latin1");

/** 桜 in Shift JIS, for `latin1`. */
export const SAKURA = "\x8d\xf7";

export const heading = (page, name) => page.getByRole("heading", { name, exact: true }).waitFor();

/** The titles of the imported songs, while they are listed by title. */
export const imported = async (page) =>
  (await page.locator(".songs strong").allTextContents()).slice(4);

/** A phone shows either the list or the song. */
export async function showList(page) {
  const back = page.getByRole("button", { name: "‹ Songs" });
  if (await back.isVisible()) await back.click();
}

/** Adds files, and returns the text of the report, which must have this heading and stays open. */
export async function addForReport(page, files, title) {
  await showList(page);
  await pickWith(page, "Add files", files);
  await heading(page, title);
  return page.getByRole("dialog").last().innerText();
}

/** Adds files that have nothing to report, and waits until the import is over. */
export async function addQuietly(page, files) {
  await showList(page);
  await pickWith(page, "Add files", files);
  await page.locator(".menu.at-song .panel :focus").waitFor();
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

export const closeReport = (page) => press(page, "Done");
