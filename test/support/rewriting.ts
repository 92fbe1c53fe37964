import { editSongsWith } from "@rhythmkit/convert/core";

/** Some files after an edit in place, as buffers by path. A refusal is thrown. */
export async function rewritten(readers, files, edit) {
  const all = new Map(Object.entries(files).map(([path, content]) => [path, Buffer.from(content)]));
  for await (const { error, changes } of editSongsWith(readers, all, edit)) {
    if (error) throw new Error(error.message);
    for (const [path, bytes] of changes) all.set(path, Buffer.from(bytes));
  }
  return Object.fromEntries(all);
}
