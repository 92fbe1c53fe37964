import { Command } from "commander";
import { expect, it } from "vitest";
import { addPlayCommand } from "./command.ts";

/** The options that `play` would run with. */
function optionsOf(...args) {
  const program = new Command().exitOverride().configureOutput({ writeErr() {} });
  addPlayCommand(program);
  const [play] = program.commands;
  play.action(() => {});
  program.parse(["play", ...args], { from: "user" });
  return play.opts();
}

it("has a fixed port and no feed by default", () => {
  expect(optionsOf()).toEqual({ port: 7655 });
});

it("turns the feed on when told where to put it", () => {
  expect(optionsOf("--status-port", "65535")).toMatchObject({ status: true, statusPort: 65_535 });
  expect(optionsOf("--status-host", "::1")).toMatchObject({ status: true, statusHost: "::1" });
});

it.each(["65536", "-1", "80.5", "http", ""])("refuses the port %j", (port) => {
  expect(() => optionsOf(`--port=${port}`)).toThrow("Expected a port from 0 to 65535");
});
