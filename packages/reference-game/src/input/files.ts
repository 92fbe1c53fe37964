import type { Files } from "../worker/jobs.ts";

/** The files chosen in a picker, with their paths when a folder was chosen. */
export function pickedFiles(picked: File[]): Files {
  return new Map(picked.map((file) => [file.webkitRelativePath || file.name, file]));
}

/** The files of a drop, with the contents of any folders. Call it during the event. */
export async function droppedFiles({ items }: DataTransfer): Promise<Files> {
  const dropped = [...items].map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
  const files: Files = new Map();
  for (const item of dropped) {
    if (item instanceof File) files.set(item.name, item);
    else if (item) await collect(item, files);
  }
  return files;
}

async function collect(entry: FileSystemEntry, files: Files): Promise<void> {
  if (entry.isFile) {
    const file = new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle));
    files.set(entry.fullPath.slice(1), await file);
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A folder is listed in batches, the last of which is empty.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...settle) =>
      reader.readEntries(...settle),
    );
    if (batch.length === 0) return;
    for (const child of batch) await collect(child, files);
  }
}
