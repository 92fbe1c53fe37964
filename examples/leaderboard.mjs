// A leaderboard that trusts nothing but a replay's inputs. It keeps its boards in memory.
//   node leaderboard.mjs <folder of songs> [port]
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { indexCharts, readSongs } from "@rhythmkit/convert";

const MAX_BYTES = 2_000_000;
const MAX_INPUTS = 1_000_000;
const PLACES = 100;

const [folder = "songs", port = "8080"] = process.argv.slice(2);
const files = new Map();
for (const path of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
  const file = join(folder, path);
  if (statSync(file).isFile()) files.set(path.replaceAll("\\", "/"), readFileSync(file));
}
const { songs, failures } = readSongs(files, { assets: false });
files.clear();
for (const { path, error } of failures) console.warn(`${JSON.stringify(path)}: ${error.message}`);
const index = indexCharts(songs.map(({ song }) => song));
const boards = new Map();

/** Verifies a replay, and enters it on its board if it is that player's best. */
function submit(player, bytes) {
  const verdict = index.verify(bytes, { maxInputs: MAX_INPUTS });
  if (!verdict.valid) return [422, { code: verdict.code, reason: verdict.reason }];

  const { ruleset, revision, rate, modifiers } = verdict.options;
  const { score, accuracy, rank, failed } = verdict.result;
  const board = `/boards/${verdict.playHash}/${ruleset}/${revision}/${rate}`;
  const entry = { player, score, accuracy, rank, failed, modifiers };
  const entries = [...(boards.get(board) ?? []), entry].sort((a, b) => b.score - a.score);
  const bests = entries.filter((each) => entries.find((e) => e.player === each.player) === each);
  boards.set(board, bests.slice(0, PLACES));
  return [201, { board, title: verdict.song.title, chart: verdict.chart.name, ...entry }];
}

async function answer(request) {
  const { pathname, searchParams } = new URL(request.url, "http://localhost");
  if (request.method === "GET" && boards.has(pathname)) return [200, boards.get(pathname)];
  if (request.method !== "POST" || pathname !== "/replays") return [404, { reason: "Not found" }];
  const player = searchParams.get("player");
  if (!player || player.length > 32) return [400, { reason: "Name a player in 1 to 32 letters" }];
  const length = Number(request.headers["content-length"] ?? Infinity);
  if (length > MAX_BYTES) return [413, { reason: `State a length of at most ${MAX_BYTES} bytes` }];
  return submit(player, await buffer(request));
}

const server = createServer(async (request, response) => {
  const [status, body] = await answer(request).catch(() => [400, { reason: "Bad request" }]);
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
});
server.listen(Number(port), "127.0.0.1", () => {
  console.log(`Listening on http://127.0.0.1:${server.address().port}`);
});
