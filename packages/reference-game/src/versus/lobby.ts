import { hueOf } from "../screens/cover.ts";
import { button, h } from "../screens/dom.ts";
import { showScreen } from "../screens/shell.ts";
import { pickCard } from "./pick-card.ts";
import { invitation, nameField, playerList } from "./players.ts";
import type { Session } from "./session.ts";
import { roundCard } from "./table.ts";
import { ENDINGS } from "./words.ts";

type Rejoin = (isSameRoom: boolean) => void;

/** The room between plays: the last table, the next song, and who is there. */
export function showLobby(session: Session, rejoin: Rejoin): void {
  const { app, match } = session;
  app.feed.menu();
  showScreen((signal) => {
    const leave = () => {
      session.leave();
      app.router.go("songs");
    };
    const state = h("div", { role: "status" });
    const [round, pick, players] = [h("div"), h("div"), h("div")];
    const side = h("section", "box", players, nameField(session), invitation(session));
    const screen = h(
      "div",
      "lobby",
      h(
        "header",
        {},
        h("h1", { tabIndex: -1, autofocus: true }, "Versus"),
        button("Leave", leave, "quiet"),
      ),
      state,
      h("div", "columns", h("div", "main", round, pick), side),
    );

    function draw(): void {
      const isInRoom = match.room !== undefined && !session.isEnded;
      const entry = session.song?.entry;
      screen.style.setProperty("--hue", entry ? `${hueOf(entry)}turn` : "");
      side.hidden = !isInRoom;
      fill(state, connectionNote(session, rejoin));
      fill(round, roundCard(session));
      fill(pick, isInRoom ? pickCard(session) : undefined);
      fill(players, playerList(session));
    }
    session.stayAt("lobby", signal);
    session.addEventListener("change", draw, { signal });
    draw();
    return screen;
  });
}

/** Leaves alone what has not changed, so that a rival's news takes no click or focus away. */
function fill(slot: HTMLElement, content: HTMLElement | undefined): void {
  slot.hidden = !content;
  if (content && !slot.firstChild?.isEqualNode(content)) {
    const hadFocus = slot.contains(document.activeElement);
    slot.replaceChildren(content);
    if (hadFocus) slot.querySelector<HTMLElement>(".act")?.focus({ preventScroll: true });
  }
}

function connectionNote({ match }: Session, rejoin: Rejoin): HTMLElement | undefined {
  const { connection } = match;
  if (connection.state === "connected") return undefined;
  if (connection.state !== "ended") {
    const text = connection.state === "joining" ? "Joining…" : "The link dropped. Reconnecting…";
    return h("p", "box waiting", text);
  }
  return h(
    "section",
    "box ended",
    h("h2", {}, match.room ? "The match has ended" : "You cannot join"),
    h("p", {}, ENDINGS[connection.reason]),
    h(
      "div",
      "row",
      button("Try again", () => rejoin(true), "primary"),
      button("Open a new room", () => rejoin(false)),
    ),
  );
}
