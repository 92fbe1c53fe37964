import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { autoplay, simulate } from "@rhythmkit/judge-core";
import { readSsc } from "@rhythmkit/ssc";
import { createSecret, joinMatch, judgeRound, pickChart } from "@rhythmkit/versus";
import { expect, it, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { importSong, launchChromium, mapJson, press } from "../browser/support.ts";
import { CLICK_TIMES, clickTrack, findClicks, nearTimes } from "../support/audio.ts";
import { run } from "../support/workspace.ts";

const SIMFILE =
  "#TITLE:Steps;#MUSIC:steps.flac;#BPMS:0=120;#NOTES:dance-single::Easy:1::\n1000\n0100\n0010\n0001\n;";

/** Runs `rhythmkit play` for one test, and gives the address that it prints after `label`. */
async function serve(command, label, ...flags) {
  const server = spawn(command, ["play", "--port", "0", ...flags], { cwd: dirname(command) });
  onTestFinished(() => server.kill() && once(server, "exit"));
  let printed = "";
  for await (const chunk of server.stdout.iterator({ destroyOnReturn: false })) {
    printed += chunk;
    const [, address] = new RegExp(`${label} +(http\\S+)\\n`).exec(printed) ?? [];
    if (address) return address;
  }
  throw new Error(`The server stopped after printing: ${printed}`);
}

/** Plays one round of a match of two, and gives the names in the order of their places. */
function playRound(relay, room, name, inputsOf) {
  const { song } = readSsc(SIMFILE);
  const [chart] = song.charts;
  const inputs = inputsOf(song, chart);
  return new Promise((resolve) => {
    const onChange = () => {
      const { room, round } = match;
      if (round?.isComplete) resolve(judgeRound(song, chart, round).map((row) => row.name));
      else if (round?.isDue) {
        for (const input of inputs) round.input(input);
        round.end(simulate(song, chart, inputs));
      } else if (room?.pick) {
        match.report("ready");
        if (room.members.filter(({ status }) => status === "ready").length === 2) match.start();
      } else if (match.isHost) match.pick(pickChart(song, chart));
    };
    const match = joinMatch({ relay, room, name, key: createSecret(), onChange, WebSocket });
    onTestFinished(() => match.leave());
  });
}

/** The tests of a `rhythmkit` command that is installed in `project`. */
export function testInstalledCommand(project) {
  const command = join(project, "node_modules/.bin/rhythmkit");

  it("converts a song, and encodes its audio again", async () => {
    mkdirSync(join(project, "Steps"));
    writeFileSync(join(project, "Steps/steps.sm"), SIMFILE);
    writeFileSync(join(project, "Steps/steps.flac"), await clickTrack("flac"));
    await run(project, command, "convert", "Steps", "--to", "fnf", "--out", "out");

    const written = readdirSync(join(project, "out"), { recursive: true });
    const audio = readFileSync(
      join(
        project,
        "out",
        written.find((path) => path.endsWith(".ogg")),
      ),
    );
    expect(audio.toString("latin1", 0, 4)).toBe("OggS");
    expect(await findClicks(audio)).toEqual(nearTimes(CLICK_TIMES));
    expect(await run(project, command, "info", "out")).toContain("Steps");
  });

  it("serves the game and the editor", async () => {
    const [address, browser] = await Promise.all([serve(command, "Game"), launchChromium()]);
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    await page.goto(address);
    await importSong(page, { "map.json": mapJson("Steps", [{ t: 1, cell: 4 }]) }, "Steps");
    await press(page, "Edit");
    await page.getByRole("slider", { name: "Place in the song" }).waitFor();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
  });

  it("serves a match", async () => {
    const link = new URL(await serve(command, "Versus", "--versus"));
    const { versus } = await (await fetch(new URL("launch.json", link))).json();
    const relay = new URL(versus.relay, link).href;
    const room = link.hash.replace("#versus=", "");
    const tables = await Promise.all([
      playRound(relay, room, "Idle", () => []),
      playRound(relay, room, "Perfect", autoplay),
    ]);
    for (const table of tables) expect(table).toEqual(["Perfect", "Idle"]);
  }, 120_000);

  it("carries the licences of what it bundles", () => {
    const folder = dirname(realpathSync(command));
    for (const part of [".", "game", "game/lib"]) {
      const notices = readFileSync(join(folder, part, "THIRD-PARTY-NOTICES.txt"), "utf8");
      expect(notices, part).toMatch(/^codec-parser .*\(LGPL/m);
      expect(notices, part).toContain("GNU LESSER GENERAL PUBLIC LICENSE");
    }
  });
}
