import { fileURLToPath } from "node:url";
import { type Command, Option } from "commander";
import { addReadOptions } from "../options.ts";
import { parseHost, parsePort, untilInterrupted } from "./serving.ts";
import { type SessionOptions, startSession } from "./session.ts";

/** Fixed, because a browser keeps the library and the records apart for each port. */
const GAME_PORT = 7655;

/** The build copies the game next to the bundled command. */
const GAME_FOLDER = fileURLToPath(new URL("game", import.meta.url));

const EXAMPLES = `
Examples:
  rhythmkit play                          the bundled songs, and any you drop in
  rhythmkit play Songs/ pack.zip          open with these songs
  rhythmkit play --versus                 get a link to a live match
  rhythmkit play --versus --host 0.0.0.0  let friends on your network join it
  rhythmkit play --status                 feed stream overlays as well
  rhythmkit play --status-host 0.0.0.0    let a second computer's overlays listen`;

/** Adds `rhythmkit play`, which runs until it is interrupted. */
export function addPlayCommand(program: Command): void {
  const statusOption = (flags: string, description: string) =>
    new Option(flags, description).implies({ status: true });
  const command = program
    .command("play")
    .description("serve the game to your browser")
    .argument("[path...]", "song files, folders and packs to open it with")
    .option("--port <port>", "the game's port; 0 picks a free one", parsePort, GAME_PORT)
    .option("--versus", "run a relay for live matches, and print the link to one")
    .addOption(
      new Option("--host <address>", "the address to serve matches on (default: 127.0.0.1)")
        .argParser(parseHost)
        .implies({ versus: true }),
    )
    .option("--status", "send the play to Beat Saber HTTP Status overlays")
    .addOption(
      statusOption("--status-port <port>", "the overlays' port (default: 6557)").argParser(
        parsePort,
      ),
    )
    .addOption(
      statusOption("--status-host <host>", "the address to serve them on (default: 127.0.0.1)"),
    )
    .addHelpText("after", EXAMPLES)
    .action(play);
  addReadOptions(command);
}

async function play(paths: string[], options: SessionOptions): Promise<void> {
  const session = await startSession(GAME_FOLDER, paths, options);
  // Listening comes first: whoever reads the address may stop the command at once.
  const interrupted = untilInterrupted();
  for (const note of session.notes) process.stderr.write(`note: ${note}\n`);
  const lines = [`Game       ${session.gameUrl}`];
  const [own, ...invites] = session.matchUrls;
  if (own) lines.push(`Versus     ${own}`, ...invites.map((url) => `Invite     ${url}`));
  if (session.feedUrl) {
    lines.push(`Overlay    ${session.feedUrl}/overlay`);
    lines.push(`Live feed  ${session.feedUrl.replace("http", "ws")}/socket`);
  }
  if (own) lines.push("The first to open the match is its host.");
  process.stdout.write(`${lines.join("\n")}\nPress Ctrl+C to stop.\n`);
  await interrupted;
  await session.close();
}
