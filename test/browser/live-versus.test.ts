import { verifyReplay } from "@rhythmkit/judge-core";
import { readMapJson } from "@rhythmkit/map-format";
import { startRelay } from "@rhythmkit/versus/node";
import { expect, onTestFinished, test, vi } from "vitest";
import {
  keepPlaying,
  pickSong,
  readTable,
  sawStanding,
  see,
  serveMatch,
  startRound,
  unreliable,
  useVisitors,
} from "./match-support.ts";
import {
  downloadWith,
  importSong,
  mapJson,
  pickWith,
  press,
  serveGame,
  silentWav,
} from "./support.ts";

vi.setConfig({ testTimeout: 180_000 });
const visit = useVisitors();

const corner = Array.from({ length: 6 }, (_, index) => ({ t: 1.5 + index / 4, cell: 0 }));
const MAP = mapJson("Corner", corner, { audio: "corner.wav" });
const CORNER = { "map.json": MAP, "corner.wav": silentWav() };

/** A note every quarter of a second, so that a press of the down arrow at any moment takes one. */
const drill = (seconds) => ({
  "drill.sm": `#TITLE:Drill;#OFFSET:0;#BPMS:0=120;#NOTES:dance-single::Easy:3::
${Array(seconds / 2)
  .fill(Array(8).fill("0100").join("\n"))
  .join("\n,\n")};`,
});

async function meet(link, guestOptions = {}, guestLink = link) {
  const host = await visit(link, { name: "Ana" });
  return [host, await visit(guestLink, { name: "Bo", ...guestOptions })];
}

test("two pages with no secure context share a song, play it, agree, and play again", async () => {
  const name = "<img src=x>";
  const [host, guest] = await meet((await serveMatch()).link, { name, hasTouch: true });
  expect(await guest.evaluate(() => [isSecureContext, Boolean(crypto.subtle)])).toEqual([
    false,
    false,
  ]);
  await press(host, "Copy");
  await see(host, "Copied");
  await pickSong(host, CORNER, "Corner");
  await guest.getByRole("button", { name: "Ready" }).tap();
  await keepPlaying(host);
  await press(host, "Start");

  const table = await readTable(host);
  expect(await readTable(guest)).toEqual(table);
  await sawStanding(guest, /^1Ana[1-9]/);
  expect(table).toMatchObject([
    { place: "1", name: "Ana", marks: "" },
    { place: "2", name, marks: "Larger touch zone" },
  ]);
  const { song } = readMapJson(MAP);
  const { bytes } = await downloadWith(guest, "Download the replay of Ana");
  expect(verifyReplay(song, song.charts[0], bytes).result.score).toBe(table[0].points);
  await press(guest, "Watch the replay of Ana");
  await sawStanding(guest, /^1Ana[1-9]/);
  await guest.locator(".table").waitFor();

  // The host walks out of the rematch, and the guest takes over.
  await startRound(host, guest, ["Rematch", "Rematch"]);
  await host.getByRole("button", { name: "Give up" }).dblclick();
  await press(host, "Leave");
  expect(await readTable(guest)).toMatchObject([
    { name },
    { name: "Ana", marks: "Did not finish", points: Number.NaN },
  ]);
  await press(guest, "Next song");
  await guest.getByRole("button", { name: /^Corner/ }).click();
  await guest.getByRole("heading", { level: 2, name: "Corner" }).waitFor();
  expect(await guest.getByText("No audio came").count()).toBe(0);
});

test("another version is replaced, and a play resumes after a drop and a reload", async () => {
  const { link } = await serveMatch();
  const line = await unreliable(link);
  const [host, guest] = await meet(link, {}, line.link);
  await guest.goBack();
  await importSong(guest, drill(2), "Drill");
  await guest.goBack();
  await press(guest, "Back to the match");
  await pickSong(host, drill(12), "Drill");
  await see(host, "Has another version");
  await press(guest, "Get the host's version");
  await startRound(host, guest);

  // The first miss shows that the countdown is over, so that the drop is short.
  await guest.locator(".hud .accuracy b", { hasText: /^0\.00%/ }).waitFor();
  line.cut();
  await Promise.all([keepPlaying(guest), sawStanding(host, /^1Boaway/)]);
  await sawStanding(guest, /^1You[1-9]/);
  line.mend();
  await sawStanding(host, /^1Bo[1-9]/);
  await guest.reload();
  await sawStanding(guest, /^1You[1-9]/);

  const table = await readTable(host);
  expect(await readTable(guest)).toEqual(table);
  expect(table.map(({ place, name }) => place + name)).toEqual(["1Bo", "2Ana"]);
});

test("nobody waits for a host whose tab sleeps, and it wakes to the same table", async () => {
  const [host, guest] = await meet((await serveMatch()).link);
  await pickSong(host, drill(2), "Drill");
  await startRound(host, guest);
  const debugging = await host.context().newCDPSession(host);
  await debugging.send("Debugger.enable");
  await debugging.send("Debugger.pause");

  await see(guest, "Waiting for Ana");
  const table = await readTable(guest);
  expect(table[1]).toMatchObject({ name: "Ana", marks: expect.stringContaining("Did not finish") });
  await see(guest, "you · host");
  await debugging.send("Debugger.resume");
  expect(await readTable(host)).toEqual(table);
});

test("a play and its record outlive the relay", async () => {
  const { link, stop } = await serveMatch();
  const [host, guest] = await meet(link);
  await pickSong(host, drill(4), "Drill");
  await keepPlaying(guest);
  await startRound(host, guest);
  await stop();
  await sawStanding(guest, /Your play still counts/);
  await see(guest, "The relay has stopped");
  await press(guest, "Your results");
  await see(guest, "New record");
});

test("a static site uses a relay that runs alone, and a false claim is marked", async () => {
  const [site, relay] = [await serveGame(), await startRelay({ port: 0 })];
  onTestFinished(() => Promise.all([site.close(), relay.close()]));
  const json = { versus: { relay: relay.url } };
  const prepare = (page) => page.route("**/launch.json", (route) => route.fulfill({ json }));
  const boast = async (page) => {
    await prepare(page);
    await page.addInitScript(() => {
      const { send } = WebSocket.prototype;
      WebSocket.prototype.send = function (text) {
        send.call(this, text.replace('"score":0', '"score":5000'));
      };
    });
  };

  const host = await visit(`${site.url}#versus=${"x".repeat(22)}`, { prepare });
  await see(host, "This room has closed");
  await press(host, "Open a new room");
  const link = await host.getByLabel("Invitation link").inputValue();
  const guest = await visit(link, { name: "Bo", prepare: boast });
  await pickSong(host, drill(2), "Drill");
  await startRound(host, guest);
  expect(await readTable(host)).toMatchObject([
    { place: "1", name: "Player 1" },
    { place: "–", name: "Bo", marks: "Does not verify: claimed 5,000", points: 0 },
  ]);
});

test("a guest whose copy has no audio takes the host's", async () => {
  const [host, guest] = await meet((await serveMatch()).link);
  await guest.goBack();
  await pickWith(guest, "Add files", { "map.json": MAP });
  await press(guest, "Done");
  await guest.goBack();
  await press(guest, "Back to the match");
  await pickSong(host, CORNER, "Corner");
  await see(guest, "Your copy of this song has no audio");
  await press(guest, "Get the host's copy");
  await see(guest, "Only those who are ready");
  await press(guest, "Leave");
  await guest.getByRole("button", { name: /^Corner/ }).click();
  await guest.getByRole("heading", { level: 2, name: "Corner" }).waitFor();
  expect(await guest.getByRole("button", { name: "Attach audio" }).count()).toBe(0);
});
