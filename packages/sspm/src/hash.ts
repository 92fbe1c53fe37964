import { sha1 } from "@noble/hashes/legacy.js";

/** The hash in a version 2 header. */
export function hashMarkers(definitions: Uint8Array, markers: Uint8Array): Uint8Array {
  return sha1.create().update(definitions).update(markers).digest();
}
