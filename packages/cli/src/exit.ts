import { ChartError, printable } from "@rhythmkit/chart";

/** The exit codes. 0 is left to Node. */
export const EXIT = { failed: 1, usage: 2 } as const;

/** Ends a command with one line for the user and no stack trace. */
export class CommandError extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode: number = EXIT.failed) {
    super(message);
    this.exitCode = exitCode;
  }
}

/** An error from the operating system, such as a full disk or a port in use. */
export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && "syscall" in error;
}

/** Prints an error that the user can act on and sets the exit code. A bug is thrown on. */
export function reportError(error: unknown): void {
  if (error instanceof CommandError) process.exitCode = error.exitCode;
  else if (error instanceof ChartError || isSystemError(error)) process.exitCode = EXIT.failed;
  else throw error;
  process.stderr.write(`error: ${printable(error.message)}\n`);
}
