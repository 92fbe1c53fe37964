import {
  type Bytes,
  ChartError,
  DEFAULT_LIMITS,
  type Limits,
  printable,
  type ReadOptions,
} from "@rhythmkit/chart";
import { checkLimit, decodeText, resolveLimits, unexpected } from "@rhythmkit/chart/format";
import { FAILSAFE_SCHEMA, load, type State, Type, YAMLException } from "js-yaml";
import { isMapping, type QuaDocument, type QuaValue } from "./document.ts";

const SCHEMA = /* @__PURE__ */ FAILSAFE_SCHEMA.extend({
  implicit: [
    new Type("tag:yaml.org,2002:null", {
      kind: "scalar",
      resolve: (text) => text === null || /^(~|null|Null|NULL)$/.test(text),
      construct: () => null,
    }),
  ],
  explicit: [new Type("!ScrollGroup", { kind: "mapping" })],
});

const HAS_ALIAS = /[\s,:[{]\*\S/;

/** Room for about 400,000 real notes, which have more, and for no more empty ones than fit in memory. */
const VALUES_TO_A_NOTE = 2;

/** How many times its own length a file's aliases may make it. The game's own hardly add to it. */
const MOST_ALIAS_GROWTH = 8;

/**
 * Parses a `.qua` file, with every scalar as text and every alias as a copy.
 * @throws ChartError for text that is no YAML mapping, or for a file past a limit.
 */
export function parseQua(input: Bytes | string, options: ReadOptions = {}): QuaDocument {
  const text = decodeText(input, options);
  const limits = resolveLimits(options.limits);
  const budget = new AliasBudget(text, limits);
  const loaded = loadYaml(text, limits, budget);
  const root = HAS_ALIAS.test(text) ? budget.copy(loaded, 0) : loaded;
  if (isMapping(root)) return root;
  throw unexpected(
    'a Quaver map, such as "Mode: Keys4"',
    root ?? undefined,
    "line 1",
    "wrong-format",
  );
}

function loadYaml(text: string, limits: Limits, budget: AliasBudget): QuaValue {
  const mostValues = Math.max(limits.notes, DEFAULT_LIMITS.notes) * VALUES_TO_A_NOTE;
  let values = 0;
  const listener = (event: string, { result }: State) => {
    if (event !== "close") return;
    if (++values > mostValues) {
      throw new ChartError("limit-exceeded", `Expected at most ${mostValues} YAML keys and values`);
    }
    // A list that is used as a key is joined into one text, before there is anything to copy.
    if (Array.isArray(result)) for (const item of result) budget.spend(item);
  };
  try {
    // With `json`, the last of a key wins, as in the game.
    return load(text, { schema: SCHEMA, json: true, listener }) as QuaValue;
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const where = error.mark && `line ${error.mark.line + 1}`;
    throw new ChartError(
      "invalid-value",
      `Expected valid YAML: ${printable(error.reason.slice(0, 200))}`,
      where,
    );
  }
}

const COST_OF_A_COPY = 24;

/** An alias costs three characters and can stand for any amount, or for itself. */
class AliasBudget {
  #left: number;
  readonly #limits: Limits;

  constructor(text: string, limits: Limits) {
    this.#left = text.length * MOST_ALIAS_GROWTH + 1;
    this.#limits = limits;
  }

  spend(value: QuaValue): void {
    this.#left -= typeof value === "string" ? value.length + 1 : 1;
    if (this.#left >= 0) return;
    const message = `Expected YAML aliases to make a file at most ${MOST_ALIAS_GROWTH} times as long`;
    throw new ChartError("limit-exceeded", message);
  }

  copy(value: QuaValue, depth: number): QuaValue {
    this.spend(value);
    if (typeof value !== "object" || value === null) return value;
    // A copy of a list or mapping takes far more memory than a character does.
    this.#left -= COST_OF_A_COPY;
    checkLimit("jsonDepth", depth + 1, this.#limits);
    if (Array.isArray(value)) return value.map((item) => this.copy(item, depth + 1));
    const copy = { ...value };
    for (const key in copy) {
      this.spend(key);
      copy[key] = this.copy(copy[key], depth + 1);
    }
    return copy;
  }
}
