import { printable } from "@rhythmkit/chart";
import * as z from "zod/mini";
import { SECRET } from "./ids.ts";
import { NUMBERS_PER_INPUT, TYPES } from "./input-log.ts";
import { PROTOCOL_LIMITS as LIMITS } from "./limits.ts";
import type { ClientMessage, RelayMessage } from "./types.ts";

const whole = z.int().check(z.gte(0));
const between = (min: number, max: number) => z.number().check(z.gte(min), z.lte(max));
const list = <Item extends z.ZodMiniType>(item: Item, most: number) =>
  z.array(item).check(z.maxLength(most));
const text = (most: number) => z.string().check(z.maxLength(most), z.overwrite(printable));
const message = <Type extends string, Shape extends z.core.$ZodShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape });

const name = text(LIMITS.nameLength);
const label = text(LIMITS.textLength);
const playHash = z.string().check(z.regex(/^[0-9a-f]{64}$/));
const reason = z.enum(["unavailable", "too-large"]);
const claim = z.object({ score: z.number(), accuracy: z.number(), maxCombo: whole });
const status = z.enum([
  "looking",
  "fetching",
  "missing",
  "other-version",
  "other-rules",
  "loaded",
  "ready",
]);

export const PICK = z.object({
  playHash,
  title: label,
  artist: label,
  chartName: label,
  rules: z.object({
    ruleset: label,
    revision: whole,
    modifiers: list(text(64), 32),
    rate: between(0.01, 100),
  }),
  seconds: between(0, LIMITS.roundSeconds),
});

const areInputs = (numbers: number[]) =>
  numbers.length % NUMBERS_PER_INPUT === 0 &&
  numbers.every((value, index) => index % NUMBERS_PER_INPUT !== 1 || value in TYPES);

const inputRun = {
  round: whole,
  from: whole,
  inputs: list(z.int32(), LIMITS.inputsPerMessage * NUMBERS_PER_INPUT).check(z.refine(areInputs)),
  until: z.int32(),
};

const piece = {
  playHash,
  fileName: label,
  size: whole,
  offset: whole,
  data: z.string().check(z.minLength(4), z.maxLength((LIMITS.pieceBytes / 3) * 4)),
};

const member = z.object({ id: whole, name, isHere: z.boolean(), status, progress: between(0, 1) });
const end = z.object({ count: whole, claim: z.optional(claim) });
const play = z.object({ id: whole, name, touch: z.boolean(), end: z.optional(end) });
const room = z.object({
  host: whole,
  members: list(member, LIMITS.players),
  turn: whole,
  pick: z.optional(PICK),
  round: z.optional(
    z.object({ id: whole, pick: PICK, startsAt: z.number(), plays: list(play, LIMITS.players) }),
  ),
});

export const CLIENT_MESSAGE: z.ZodMiniType<ClientMessage> = z.discriminatedUnion("type", [
  message("join", {
    version: whole,
    key: z.string().check(z.regex(SECRET)),
    name,
    create: z.boolean(),
    since: z.number(),
    sent: z.number(),
    have: z.optional(
      z.object({ round: whole, counts: list(z.tuple([whole, whole]), LIMITS.players) }),
    ),
  }),
  message("ping", { sent: z.number() }),
  message("name", { name }),
  message("status", { turn: whole, status, touch: z.boolean() }),
  message("pick", { pick: PICK }),
  message("start", { turn: whole }),
  message("inputs", inputRun),
  message("end", { round: whole, claim: z.optional(claim) }),
  message("want", { playHash, offset: whole }),
  message("piece", { to: whole, ...piece }),
  message("no-song", { to: whole, reason }),
  message("leave", {}),
]);

export const RELAY_MESSAGE: z.ZodMiniType<RelayMessage> = z.discriminatedUnion("type", [
  message("welcome", { you: whole, held: whole, sent: z.number(), now: z.number(), room }),
  message("room", { room }),
  message("pong", { sent: z.number(), now: z.number() }),
  message("beat", {}),
  message("inputs", { player: whole, ...inputRun }),
  message("want", { by: whole, playHash, offset: whole }),
  message("piece", piece),
  message("no-song", { reason }),
  message("bye", {
    reason: z.enum([
      "other-version",
      "no-room",
      "room-full",
      "relay-full",
      "replaced",
      "bad-message",
      "too-fast",
      "stopping",
    ]),
  }),
]);

/** All that every version's `join` has in common. */
export const ANY_JOIN = message("join", { version: z.number() });
