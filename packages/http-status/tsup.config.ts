import { defineConfig } from "tsup";
import shared from "../../tsup.config.ts";

export default defineConfig({
  ...shared,
  entry: { index: "src/index.ts", node: "src/node/index.ts" },
  external: [/^node:/],
  removeNodeProtocol: false,
  // tsconfig.json checks the root without Node's types, which the server needs.
  tsconfig: "tsconfig.node.json",
});
