import { fileURLToPath } from "node:url";
import { type Command, InvalidArgumentError, Option } from "commander";
import { addReadOptions } from "../options.ts";
import { type SessionOptions, startSession } from "./session.ts";

/** Fixed, because a browser keeps the library and the records apart for each port. */
const GAME_PORT = 7655;

/** The build copies the game next to the bundled command. */
const GAME_FOLDER = fileURLToPath(new URL("game", import.meta.url));

const EXAMPLES = `
Examples:
  rhythmkit play                        the bundled songs, and any you drop in
  rhythmkit play Songs/ pack.zip        open with these songs
  rhythmkit play --status               feed stream overlays as well
  rhythmkit play --status-host 0.0.0.0  let a second computer's overlays listen`;

/** Adds `rhythmkit play`, which runs until it is interrupted. */
export function addPlayCommand(program: Command): void {
  const statusOption = (flags: string, description: string) =>
    new Option(flags, description).implies({ status: true });
  const command = program
    .command("play")
    .description("serve the game to your browser")
    .argument("[path...]", "song files, folders and packs to open it with")
    .option("--port <port>", "the game's port; 0 picks a free one", parsePort, GAME_PORT)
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
  const interrupted = new Promise((resolve) =>
    process.once("SIGINT", resolve).once("SIGTERM", resolve),
  );
  for (const note of session.notes) process.stderr.write(`note: ${note}\n`);
  const lines = [`Game       ${session.gameUrl}`];
  if (session.feedUrl) {
    lines.push(`Overlay    ${session.feedUrl}/overlay`);
    lines.push(`Live feed  ${session.feedUrl.replace("http", "ws")}/socket`);
  }
  process.stdout.write(`${lines.join("\n")}\nPress Ctrl+C to stop.\n`);
  await interrupted;
  await session.close();
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("Expected a port from 0 to 65535.");
}
