import "./versus.css";
import type { App } from "../app.ts";
import { notify } from "../screens/shell.ts";
import { heldTicket, keepTicket } from "./invitation.ts";
import { showLobby } from "./lobby.ts";
import { showMatchPlay } from "./play.ts";
import { Session } from "./session.ts";

/** Goes to the room that this page is in or is invited to, or else opens a new one. */
export function showVersus(app: App): void {
  const { versus } = app;
  try {
    if (!versus) throw new Error("This copy of the game has no relay for matches.");
    const session =
      versus.room instanceof Session ? versus.room : new Session(app, versus, showMatchPlay);
    versus.room = session;
    showLobby(session, (isSameRoom) => {
      const ticket = heldTicket();
      session.leave();
      if (isSameRoom) keepTicket(ticket);
      showVersus(app);
    });
  } catch (error) {
    // Such as a page on HTTPS whose relay is not.
    keepTicket(undefined);
    app.router.go("songs");
    notify((error as Error).message);
  }
}
