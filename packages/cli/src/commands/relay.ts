import { RELAY_LIMITS } from "@rhythmkit/versus";
import { startRelay } from "@rhythmkit/versus/node";
import { type Command, InvalidArgumentError } from "commander";
import { describeAddress, isLoopback } from "../play/addresses.ts";
import { listenFailure, parseHost, parsePort, untilInterrupted } from "../play/serving.ts";

interface RelayFlags {
  host?: string;
  port: number;
  rooms: number;
  songs: boolean;
}

/** Adds `rhythmkit relay`, which runs until it is interrupted. */
export function addRelayCommand(program: Command): void {
  program
    .command("relay")
    .description("run the relay for live matches alone, for a game that is hosted elsewhere")
    .option("--host <address>", "the address to listen on (default: 127.0.0.1)", parseHost)
    .option("--port <port>", "the port; 0 picks a free one", parsePort, 7656)
    .option("--rooms <count>", "the most rooms at once", parseCount, RELAY_LIMITS.rooms)
    .option("--no-songs", "pass no songs from host to guest")
    .action(relay);
}

async function relay({ host, port, rooms, songs }: RelayFlags): Promise<void> {
  const limits = { rooms, songBytes: songs ? undefined : 0 };
  const server = await startRelay({ host, port, limits }).catch((error) => {
    throw listenFailure(error, "relay", { host, port });
  });
  const interrupted = untilInterrupted();
  const address = parseHost(new URL(server.url).hostname);
  if (!isLoopback(address)) {
    process.stderr.write(
      `note: --host opens the relay on ${describeAddress(address)}, without encryption. Anyone who can reach it can open rooms. It serves no files.\n`,
    );
  }
  const lines = [
    `Relay  ${server.url}`,
    `Name it in the site's launch.json, as players reach it: "versus": { "relay": "ws://…" }`,
  ];
  process.stdout.write(`${lines.join("\n")}\nPress Ctrl+C to stop.\n`);
  await interrupted;
  await server.close();
}

function parseCount(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Expected a whole number from 1 up.");
}
