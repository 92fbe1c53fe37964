import { isOver, type RoomView } from "@rhythmkit/versus";
import { cover } from "../screens/cover.ts";
import { button, h } from "../screens/dom.ts";
import { counted } from "../screens/format.ts";
import type { Session } from "./session.ts";
import { nameOf, termsOf } from "./words.ts";

/** What is played next, and what this player can do about it. */
export function pickCard(session: Session): HTMLElement | undefined {
  const { room, isHost } = session.match;
  if (!room) return undefined;
  const { pick } = room;
  const choose = (label: string, className = "") =>
    isHost && button(label, () => session.toMenu(), className);
  if (!pick) {
    return h(
      "section",
      "box pick",
      h("h2", {}, "No song yet"),
      h(
        "p",
        {},
        isHost ? "You are the host, so you pick." : `Waiting for ${hostOf(room)} to pick.`,
      ),
      isHost && h("div", "row", choose("Choose a song", "primary act")),
    );
  }

  const entry = session.song?.playHash === pick.playHash ? session.song.entry : undefined;
  const isRematch = JSON.stringify(room.round?.pick) === JSON.stringify(pick);
  const { note, action } = stepOf(session, room, isRematch);
  return h(
    "section",
    isRematch && session.known?.table ? "box pick again" : "box pick",
    h(
      "header",
      {},
      entry ? cover(entry) : h("span", { className: "cover", ariaHidden: "true" }, "♪"),
      h(
        "div",
        {},
        h("h2", {}, pick.title || "Untitled"),
        h("p", {}, pick.artist),
        h("p", "terms", termsOf(pick)),
      ),
    ),
    h("p", "note", note),
    h("div", "row", action, choose(isRematch ? "Next song" : "Change song")),
  );
}

function hostOf({ members, host }: RoomView): string {
  return nameOf(members.find(({ id }) => id === host) ?? { id: host, name: "" });
}

function stepOf(session: Session, room: RoomView, isRematch: boolean) {
  const { match, song, status } = session;
  const fetch = (label: string) =>
    !match.isHost && button(label, () => song?.fetch(), "primary act");
  const isRunning = room.round && !isOver(room.round);
  switch (status) {
    case "looking":
      return { note: "Loading the song…", action: h("progress", { ariaLabel: "Loading" }) };
    case "fetching": {
      const { progress = 0 } = room.members.find(({ id }) => id === match.you) ?? {};
      const note = isRunning
        ? "The song comes after this round."
        : "Getting the song from the host…";
      return { note, action: h("progress", { ariaLabel: "Getting the song", value: progress }) };
    }
    case "other-version": {
      const note = "You have another version of this song. The host's can be added beside yours.";
      return { note, action: fetch("Get the host's version") };
    }
    case "missing": {
      const note = match.isHost ? "You lack this song, so pick another." : song?.problem;
      return { note, action: fetch("Ask again") };
    }
    case "other-rules":
      return { note: "This game lacks those rules. The host can pick others." };
    default:
      if (isRunning) return { note: "The next round can start when this one is over." };
      return match.isHost
        ? hostStep(session, room, isRematch)
        : guestStep(session, room, isRematch);
  }
}

function hostStep({ match }: Session, room: RoomView, isRematch: boolean) {
  const guests = room.members.filter(({ id }) => id !== room.host);
  const ready = guests.filter(({ isHere, status }) => isHere && status === "ready").length;
  const action = button(isRematch ? "Rematch" : "Start", () => match.start(), "primary act");
  action.disabled = ready === 0;
  if (guests.length === 0) return { note: "Send the link to a friend.", action };
  if (ready === 0) return { note: "Waiting for someone to be ready.", action };
  const idle = guests.length - ready;
  const note =
    idle > 0 ? `${counted(idle, "player")} would sit this one out.` : "Everyone is ready.";
  return { note, action };
}

function guestStep(session: Session, room: RoomView, isRematch: boolean) {
  if (session.status === "ready") {
    const action = button("Not ready", () => session.setReady(false), "act");
    return { note: `Waiting for ${hostOf(room)} to start.`, action };
  }
  const action = button(
    isRematch ? "Rematch" : "Ready",
    () => session.setReady(true),
    "primary act",
  );
  const { song } = session;
  if (song?.entry?.hasAudio === false && !song.isFromHost) {
    const fetch = button("Get the host's copy", () => song.fetch());
    return { note: "Your copy of this song has no audio.", action: [action, fetch] };
  }
  return { note: "Only those who are ready play the next round.", action };
}
