import { baseName, type Diagnostics, describeValue, fileStem } from "@rhythmkit/chart/format";

/** "songs/drift/map.json" and "drift.map.json" both give "drift". */
export function defaultId(fileName: string): string {
  const name = baseName(fileName);
  if (name.toLowerCase() !== "map.json") return fileStem(name).replace(/\.map$/i, "");
  return baseName(fileName.slice(0, -name.length - 1));
}

/** Cuts a path down to its file name, as the game does, and says so. */
export function stripPath(
  path: string,
  where: string | undefined,
  diagnostics: Diagnostics,
): string {
  const name = baseName(path);
  if (name !== path) {
    const message = `The path ${describeValue(path)} was cut to its file name, since a map can only use its own folder`;
    diagnostics.add("path-stripped", message, where);
  }
  return name;
}
