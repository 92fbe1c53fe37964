import { readFileSync } from "node:fs";

export const sample = readFileSync(
  new URL("../fixtures/lantern.map.json", import.meta.url),
  "utf8",
);

export const mapOf = (notes, fields = {}) =>
  JSON.stringify({ difficulties: [{ name: "Normal", notes }], ...fields });

export { bytesOf, textOf, zipOf } from "../../../test/support/bytes.ts";
