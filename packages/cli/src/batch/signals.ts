import { constants } from "node:os";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Hears Ctrl+C and its kin until `release`, so that a run can tidy up and report before it ends. */
export function watchSignals() {
  const controller = new AbortController();
  const stop = (name: NodeJS.Signals) => controller.abort(128 + constants.signals[name]);
  for (const name of SIGNALS) process.on(name, stop);
  return {
    /** Its `reason` is the exit code. */
    signal: controller.signal,
    release() {
      for (const name of SIGNALS) process.off(name, stop);
    },
  };
}
