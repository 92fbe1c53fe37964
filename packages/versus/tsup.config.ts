import { defineConfig } from "tsup";
import shared from "../../tsup.config.ts";

export default defineConfig({
  ...shared,
  external: [/^node:/],
  removeNodeProtocol: false,
  // tsconfig.json checks the root without Node's types, which the server needs.
  tsconfig: "tsconfig.node.json",
});
