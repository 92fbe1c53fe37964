// Puts the JSON Schemas beside the built code, where an editor can be pointed at them.
import { writeFileSync } from "node:fs";
import { jsonSchema } from "../dist/index.js";

for (const file of ["map", "events"]) {
  const path = new URL(`../dist/${file}.schema.json`, import.meta.url);
  writeFileSync(path, `${JSON.stringify(jsonSchema(file), null, 2)}\n`);
}
