import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { sm, ssc, zipOf } from "../packages/convert/test/files.ts";
import { clickTrack } from "./support/audio.ts";
import { root, run, scratchFolder } from "./support/workspace.ts";

const tags = "#MUSIC:lantern.mp3;\n#OFFSET:-0.109;";
const pack = {
  "My Pack/Lantern/lantern.ssc": ssc("Lantern", tags),
  "My Pack/Lantern/lantern.sm": sm("Lantern", tags),
  "My Pack/Lantern/lantern.mp3": await clickTrack("mp3-info"),
};
const files = { ...pack, "My Pack.zip": zipOf(pack), "Songs/Tide/tide.sm": sm() };

const blocksIn = (page, language) =>
  [...page.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\`$`, "gms"))].map(
    ([, block]) => block,
  );

const guides = ["convert-a-pack", "keep-a-pack"].map((name) => [name, scratchFolder()]);

test.each(guides)(
  "the commands of the guide %s run, and print what it shows",
  async (name, folder) => {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
    const page = readFileSync(join(root, "docs/guides", `${name}.md`), "utf8");
    const command = `rhythmkit() { "${process.execPath}" "${root}/packages/cli/dist/rhythmkit.js" "$@"; }`;
    // `check` exits with 1 when it has something to say, so its errors are what counts.
    const script = blocksIn(page, "sh")
      .join("")
      .replaceAll(/^rhythmkit check.*/gm, "$& || true");
    const printed = await run(folder, "bash", "-ec", `exec 2>&1\n${command}\n${script}`);
    expect(printed).toContain("Lantern");
    expect(printed).not.toMatch(/^error:/m);
    for (const shown of blocksIn(page, "text")) expect(printed).toContain(shown);
  },
);
