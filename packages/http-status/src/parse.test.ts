import { expect, it } from "vitest";
import { errorOf, expectSurvivesDamage } from "../../../test/support/bad-input.ts";
import { menuMessage, parseMessage } from "./index.ts";

const menu = menuMessage(1000);
const altered = (fields) => JSON.stringify({ ...menu, ...fields });

it("reads back a message", () => {
  expect(parseMessage(JSON.stringify(menu))).toEqual(menu);
});

it.each([
  ["[]", "the top level"],
  [altered({ event: "constructor" }), "event"],
  [altered({ time: "now" }), "time"],
  [altered({ status: null }), "status"],
  [altered({ event: "pause" }), "status"],
  [altered({ status: { ...menu.status, mod: null } }), "status.mod"],
  [altered({ event: "noteSpawned", status: {} }), "noteCut"],
  [altered({ event: "beatmapEvent", status: {} }), "beatmapEvent"],
  ['{"event":"noteSpawned","time":1,"status":{"__proto__":{}},"noteCut":{}}', "status"],
  ['{"event":"noteSpawned","time":1,"status":{"":{}},"noteCut":{}}', "status"],
])("says where bad message %# is wrong", (text, where) => {
  expect(errorOf(() => parseMessage(text))).toMatchObject({ code: "invalid-value", where });
});

it("gives a message or a ChartError for damaged text", () => {
  const read = (bytes) => parseMessage(Buffer.from(bytes).toString());
  expectSurvivesDamage(read, Buffer.from(JSON.stringify(menu)));
});
