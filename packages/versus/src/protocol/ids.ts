import { toBase64url } from "@exodus/bytes/base64.js";

/** A room's id or a seat's key. */
export const SECRET = /^[\w-]{22,64}$/;

/** 128 random bits as text, for a room's id or a seat's key. It needs no secure context. */
export function createSecret(): string {
  return toBase64url(crypto.getRandomValues(new Uint8Array(16)));
}

/** Whether text has the shape of a room's id. */
export function isRoomId(text: string): boolean {
  return SECRET.test(text);
}
