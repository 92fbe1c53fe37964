import type { PlayOptions } from "@rhythmkit/judge-core";
import type { Places } from "../places.ts";
import type { Choice } from "../play/choice.ts";

/** All that the rest of the game knows of matches. The rest of this folder is loaded on demand. */
export interface Versus {
  /** The relay's address, which may be relative to the page's. */
  relay: string;
  /** The game's address on the network, for a host who has opened it on loopback. */
  address?: string;
  /** The command's songs, until someone goes to the menu. A guest needs only the host's pick. */
  launched?: Places["songs"];
  /** The room that this page is in. */
  room?: { readonly canPick: boolean; pick(choice: Choice, rules: PlayOptions): Promise<void> };
}

/** A room, and the key to this tab's seat in it. It outlives a reload. */
export interface Ticket {
  room: string;
  key?: string;
  /** The tab that opened a room opens it again, so that its link outlives a long sleep. */
  create?: boolean;
}

const STORED_AS = "rhythmkit-versus";
let held: Ticket | undefined;

export const roomInAddress = () => /^#versus=([\w-]*)/.exec(location.hash)?.[1];

export function keepTicket(ticket: Ticket | undefined): void {
  held = ticket;
  try {
    sessionStorage.setItem(STORED_AS, JSON.stringify(ticket ?? null));
  } catch {
    // Without storage, only a reload loses the seat.
  }
}

export function heldTicket(): Ticket | undefined {
  try {
    held ??= JSON.parse(sessionStorage.getItem(STORED_AS) ?? "null") ?? undefined;
  } catch {
    // As above.
  }
  return held;
}

/** Takes the link out of the address, so that Back and a later reload do not follow it again. */
export function acceptInvitation(): void {
  const room = roomInAddress();
  // A link that is pasted into this very tab does not load the page by itself.
  addEventListener("hashchange", () => roomInAddress() !== undefined && location.reload());
  if (room === undefined) return;
  if (room !== heldTicket()?.room) keepTicket({ room });
  history.replaceState(history.state, "", location.pathname + location.search);
}

export function linkTo(room: string, { address }: Versus): URL {
  const here = new URL(location.href);
  return new URL(`#versus=${room}`, isLoopback(here) ? (address ?? here) : here);
}

export const isLoopback = ({ hostname }: URL) => /^(localhost$|127\.|\[::1\]$)/.test(hostname);
