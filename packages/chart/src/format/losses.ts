import { type DiagnosticCode, LOSS_CODES, type Severity } from "../codes.ts";
import { type Diagnostic, Diagnostics, type Loss } from "../diagnostics.ts";

const SEVERITIES: Severity[] = ["unplayable", "play", "detail"];

/** An unknown loss is taken to matter, so that no report folds it away. */
function usualSeverity(code: DiagnosticCode): Severity {
  const hasCode = (codes: readonly string[]) => codes.includes(code);
  return SEVERITIES.find((severity) => hasCode(LOSS_CODES[severity])) ?? "play";
}

/** Collects losses. `add` gives a well-known code its usual severity, and `addAs` states one. */
export class Losses extends Diagnostics {
  readonly #stated = new Map<DiagnosticCode, Severity>();

  /** Where one code is given several severities, the worst holds. */
  addAs(
    severity: Severity,
    code: DiagnosticCode,
    message: string,
    where?: string,
    count = 1,
  ): void {
    if (count === 0) return;
    const known = this.#stated.get(code) ?? "detail";
    this.#stated.set(
      code,
      SEVERITIES.indexOf(severity) < SEVERITIES.indexOf(known) ? severity : known,
    );
    this.add(code, message, where, count);
  }

  override merge(losses: Iterable<Diagnostic & Partial<Loss>>): void {
    for (const { severity, code, message, where, count } of losses) {
      this.addAs(severity ?? usualSeverity(code), code, message, where, count);
    }
  }

  override list(): Loss[] {
    return super.list().map((loss) => ({
      ...loss,
      severity: this.#stated.get(loss.code) ?? usualSeverity(loss.code),
    }));
  }
}
