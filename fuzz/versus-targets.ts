import { ok } from "node:assert";
import { encodeText } from "@rhythmkit/chart/format";
import {
  type Dial,
  Hub,
  Match,
  parseClientMessage,
  parseRelayMessage,
  type WireListener,
} from "@rhythmkit/versus";
import { join, pick, piece, presses, want } from "../packages/versus/test/messages.ts";

const ROOM = "r".repeat(22);
/** With the clock at 0, the pick makes turn 1 and the start makes round 2. */
const READY = { type: "status", turn: 1, status: "ready", touch: true };
const CLAIM = { score: 10, accuracy: 0.5, maxCombo: 2 };

/** A whole match, as who says what. */
const SCRIPT: [speaker: number, message: object][] = [
  [0, join("a")],
  [1, join("b", { have: { round: 2, counts: [[1, 3]] } })],
  [1, { type: "name", name: "Bee" }],
  [1, { type: "ping", sent: 5 }],
  [0, { type: "pick", pick }],
  [1, want()],
  [0, piece(2)],
  [1, want(3)],
  [0, { type: "no-song", to: 2, reason: "unavailable" }],
  [0, READY],
  [1, READY],
  [0, { type: "start", turn: 1 }],
  [0, presses(2, 0, 3)],
  [1, presses(2, 0, 2)],
  [0, { type: "end", round: 2, claim: CLAIM }],
  [1, { type: "leave" }],
];

/** Runs the match with `text` in place of one step. Gives all that the relay sent. */
function runRelay(text?: string, at = -1): string[] {
  const hub = new Hub();
  const sent: string[] = [];
  const wire = { send: (message: string) => sent.push(message), close() {} };
  const clients = [hub.connect(ROOM, wire, 0), hub.connect(ROOM, wire, 0)];
  for (const [step, [speaker, message]] of SCRIPT.entries()) {
    const isReplaced = text !== undefined && step === at;
    clients[speaker]?.receive(isReplaced ? text : JSON.stringify(message), 0);
    hub.tick(0);
  }
  hub.tick(1e7);
  hub.tick(2e7);
  ok(hub.roomCount === 0, "A room outlived its players");
  return sent;
}

const HEARD = [...new Set(runRelay())];

function runClient(text: string, at: number): void {
  const wires: WireListener[] = [];
  const dial: Dial = (listener) => {
    wires.push(listener);
    return { send() {}, close() {} };
  };
  const match = new Match(dial, { name: "", key: ROOM });
  match.tick(0);
  for (const [step, message] of HEARD.entries()) {
    wires[0]?.receive(step === at ? text : message, step * 100);
    void match.fetchSong();
    for (const { id } of match.round?.view.plays ?? []) match.round?.inputsOf(id);
  }
}

/** The steps at which a message of the damaged one's type is due, or else the first few. */
function stepsFor(text: string, messages: string[]): number[] {
  const typeOf = (message: string) => /"type":"([\w-]+)"/.exec(message)?.[1];
  const steps = [...messages.keys()].filter(
    (step) => typeOf(messages[step] ?? "") === typeOf(text),
  );
  return steps.length > 0 ? steps.slice(-3) : [1];
}

const SAID = SCRIPT.map(([, message]) => JSON.stringify(message));

/** A damaged message takes its place in a match. Neither side may throw, even a `ChartError`. */
export const VERSUS_TARGETS = {
  "versus-relay": {
    seeds: SAID.map((text) => encodeText(text)),
    read(bytes: Uint8Array) {
      const text = Buffer.from(bytes).toString();
      // Whatever one client says, the others must be able to read what the relay passes on.
      const check = (at: number) => runRelay(text, at).map(parseRelayMessage);
      mustNotThrow(() => stepsFor(text, SAID).map(check));
      parseClientMessage(text);
      return undefined;
    },
  },
  "versus-client": {
    seeds: HEARD.map((text) => encodeText(text)),
    read(bytes: Uint8Array) {
      const text = Buffer.from(bytes).toString();
      for (const at of stepsFor(text, HEARD)) mustNotThrow(() => runClient(text, at));
      parseRelayMessage(text);
      return undefined;
    },
  },
};

/** The fuzzer takes a `ChartError` for a fair refusal, which here it is not. */
function mustNotThrow(action: () => unknown): void {
  try {
    action();
  } catch (cause) {
    throw new Error(`A message broke the match: ${cause}`, { cause });
  }
}
