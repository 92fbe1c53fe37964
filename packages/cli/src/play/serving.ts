import { InvalidArgumentError } from "commander";
import { CommandError, isSystemError } from "../exit.ts";

export function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("Expected a port from 0 to 65535.");
}

/** Node would take an empty host, such as an unset variable gives, to mean every interface. */
export function parseHost(text: string): string {
  const host = text.trim().replace(/^\[(.*)\]$/, "$1");
  if (/^[\w.:%-]+$/.test(host)) return host;
  throw new InvalidArgumentError("Expected an address of this computer, or 0.0.0.0 for them all.");
}

export const untilInterrupted = () =>
  new Promise((resolve) => process.once("SIGINT", resolve).once("SIGTERM", resolve));

/** Turns the system's refusal to listen into a line that says which option to change. */
export function listenFailure(
  error: unknown,
  server: "game" | "relay",
  { port, host }: { port: number; host?: string },
): unknown {
  if (!isSystemError(error)) return error;
  if (host && (error.code === "EADDRNOTAVAIL" || error.syscall === "getaddrinfo")) {
    return new CommandError(
      `${host} is not an address of this computer. Give --host one that is, or 0.0.0.0 for them all.`,
    );
  }
  const command = server === "game" ? "play" : "relay";
  const reason =
    error.code === "EADDRINUSE"
      ? `it is already in use, perhaps by another rhythmkit ${command}`
      : error.message;
  return new CommandError(
    `The ${server} cannot use port ${port}: ${reason}. Choose another with --port.`,
  );
}
