import type { DiagnosticCode, Severity } from "./codes.ts";

/** Something that a reader skipped or repaired, or that a writer dropped or changed. */
export interface Diagnostic {
  code: DiagnosticCode;
  message: string;
  /** Where it first happened. */
  where?: string;
  /** How many times it happened. */
  count?: number;
}

/** Something that a writer dropped or changed. */
export interface Loss extends Diagnostic {
  severity: Severity;
}

/** Losses. It is a list of diagnostics too, so a program may gather its warnings in the same list. */
export type LossList = Loss[] & Diagnostic[];

/** Collects diagnostics, one for each code: repeats add to the count of the first. */
export class Diagnostics {
  readonly #byCode = new Map<string, Diagnostic & { count: number }>();

  /** Records `count` occurrences; a count of 0 records nothing. */
  add(code: DiagnosticCode, message: string, where?: string, count = 1): void {
    if (count === 0) return;
    const known = this.#byCode.get(code);
    if (known) known.count += count;
    else this.#byCode.set(code, { code, message, ...(where !== undefined && { where }), count });
  }

  /** Takes in the diagnostics of another step. */
  merge(diagnostics: Iterable<Diagnostic>): void {
    for (const { code, message, where, count } of diagnostics)
      this.add(code, message, where, count);
  }

  /** The diagnostics as plain data, in order of first occurrence. */
  list(): Diagnostic[] {
    return [...this.#byCode.values()];
  }
}
