import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { it, onTestFinished } from "vitest";
import { root, scratchFolder } from "../support/workspace.ts";
import { BUILT_GAME, expectText, launchChromium, serveGame } from "./support.ts";

const folder = scratchFolder();

async function openExample() {
  const [, html] = /^```html\n(.*?)^```$/ms.exec(readFileSync(join(root, "docs/site.md"), "utf8"));
  writeFileSync(join(folder, "index.html"), html);
  cpSync(join(BUILT_GAME, "lib"), join(folder, "lib"), { recursive: true });
  const [browser, server] = await Promise.all([launchChromium(), serveGame(folder)]);
  onTestFinished(server.close);
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 600, height: 400 } });
  await page.goto(server.url);
  return page;
}

it("reads, plays and verifies a chart in the docs' page, with one module script", async () => {
  const page = await openExample();
  await page.locator("canvas").click();
  await expectText(page.locator("output"), /^Rank \w+, verified: true$/);
});
