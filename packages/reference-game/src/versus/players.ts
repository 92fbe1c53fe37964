import { type Member, PROTOCOL_LIMITS } from "@rhythmkit/versus";
import { button, h } from "../screens/dom.ts";
import { dotted } from "../screens/format.ts";
import { isLoopback, linkTo } from "./invitation.ts";
import type { Session } from "./session.ts";
import { nameOf, statusOf } from "./words.ts";

export function playerList({ match }: Session): HTMLElement | undefined {
  const { room, you } = match;
  if (!room) return undefined;
  const stateOf = (member: Member) => {
    if (!member.isHere) return "Reconnecting";
    if (room.round?.plays.some(({ id, end }) => id === member.id && !end)) return "Playing";
    return room.pick ? statusOf(member) : "";
  };
  const rows = room.members.map((member) => {
    const roles = dotted(member.id === you && "you", member.id === room.host && "host");
    const state = stateOf(member);
    return h(
      "li",
      member.isHere ? "" : "away",
      h("bdi", {}, nameOf(member)),
      h("small", {}, roles),
      h("span", state === "Ready" ? "state ready" : "state", state),
    );
  });
  return h(
    "div",
    {},
    h("h2", "legend", `Players · ${rows.length} of ${PROTOCOL_LIMITS.players}`),
    h("ul", { className: "players", ariaLabel: "Players" }, rows),
  );
}

export function nameField({ app, match }: Session): HTMLElement {
  const input = h("input", {
    value: app.settings.playerName ?? "",
    maxLength: PROTOCOL_LIMITS.nameLength,
    placeholder: "What the others see",
    oninput() {
      match.rename(input.value);
      app.changeSettings({ playerName: input.value });
    },
  });
  return h("label", {}, h("span", "legend", "Your name"), input);
}

export function invitation({ roomId, versus }: Session): HTMLElement {
  const link = linkTo(roomId, versus);
  const field = h("input", {
    value: link.href,
    readOnly: true,
    ariaLabel: "Invitation link",
    onfocus: () => field.select(),
  });
  const copy = button("Copy", () => {
    field.select();
    // The Clipboard API is only there in a secure context, which a home network is not.
    copy.textContent = document.execCommand("copy") ? "Copied" : "Copy";
  });
  const reach = isLoopback(link)
    ? "This link works only on this computer. Start the game with --host 0.0.0.0 to let others in."
    : "Anyone who has this link can join.";
  return h(
    "div",
    "invite",
    h("span", "legend", "Invite"),
    h("div", {}, field, copy),
    h("small", {}, reach),
  );
}
