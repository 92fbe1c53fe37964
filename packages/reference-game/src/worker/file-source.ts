import { ChartError } from "@rhythmkit/chart";

/** Files by path. Each is a picked file, or the address of one. */
export type Files = Map<string, Blob | string>;

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

/**
 * Picked files, or the addresses of files, as a source for `scanSongs`. A worker may block, so a
 * file is read only when a song turns out to need it, and a zip only entry by entry.
 */
export function sourceOf(files: Files) {
  const fileAt = (path: string) => files.get(path) ?? "";
  const servedSizes = new Map<string, number>();
  const total = [...files.values()].reduce((sum, file) => sum + pickedSize(file), 0);
  let read = 0;
  const count = (bytes: Uint8Array) => {
    read += bytes.length;
    return bytes;
  };
  return {
    /** Roughly how far a scan has come, from 0 to 1. It stays 0 for files that are served. */
    shareRead: () => (total > 0 ? Math.min(read / total, 1) : 0),
    paths: [...files.keys()],
    load(path: string): Uint8Array {
      const file = fileAt(path);
      return file instanceof Blob ? count(readBlob(file)) : download(file);
    },
    sizeOf(path: string): number {
      const file = fileAt(path);
      if (file instanceof Blob) return file.size;
      const size = servedSizes.get(file) ?? sizeAt(file);
      servedSizes.set(file, size);
      return size;
    },
    slice(path: string, start: number, end: number): Uint8Array {
      const file = fileAt(path);
      if (file instanceof Blob) return count(readBlob(file.slice(start, end)));
      return start < end ? download(file, `bytes=${start}-${end - 1}`) : new Uint8Array();
    },
  };
}

const pickedSize = (file: Blob | string) => (file instanceof Blob ? file.size : 0);

function readBlob(blob: Blob): Uint8Array {
  try {
    return new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob));
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    throw new ChartError("missing-file", "The file has changed or gone since it was chosen");
  }
}

function send(method: string, url: string, range?: string): XMLHttpRequest {
  const request = new XMLHttpRequest();
  request.open(method, url, false);
  request.responseType = "arraybuffer";
  if (range) request.setRequestHeader("Range", range);
  request.send();
  return request;
}

/** A file that is not served has no size, and says why when it is loaded. */
function sizeAt(url: string): number {
  const request = send("HEAD", url);
  return request.status === 200 ? Number(request.getResponseHeader("Content-Length")) : 0;
}

function download(url: string, range?: string): Uint8Array {
  const request = send("GET", url, range);
  const bytes = new Uint8Array(request.response);
  if (request.status === (range ? 206 : 200)) return bytes;
  throw new ChartError("missing-file", new TextDecoder().decode(bytes.subarray(0, 200)));
}
