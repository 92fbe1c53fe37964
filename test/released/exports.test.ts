import ts from "typescript";
import { describe, expect, it } from "vitest";
import { entryPoints } from "../support/workspace.ts";
import released from "./exports.json" with { type: "json" };

const program = ts.createProgram(
  entryPoints.map(({ types }) => types),
  { module: ts.ModuleKind.NodeNext, noLib: true, types: [] },
);

describe.each(Object.entries(released))("%s", (specifier, { values, types }) => {
  const entry = entryPoints.find((each) => each.specifier === specifier);

  it("still exports every released value", async () => {
    const exported = Object.keys(await import(entry.code));
    expect(values.filter((name) => !exported.includes(name))).toEqual([]);
  });

  it("still declares every released value and type", () => {
    const checker = program.getTypeChecker();
    const module = checker.getSymbolAtLocation(program.getSourceFile(entry.types));
    const declared = checker.getExportsOfModule(module).map(({ name }) => name);
    expect([...values, ...types].filter((name) => !declared.includes(name))).toEqual([]);
  });
});
