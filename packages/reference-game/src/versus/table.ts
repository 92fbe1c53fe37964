import { safeFileName } from "@rhythmkit/chart/format";
import { encodeReplay } from "@rhythmkit/judge-core";
import type { Placing } from "@rhythmkit/versus";
import { button, download, h } from "../screens/dom.ts";
import { dotted, percent, whole } from "../screens/format.ts";
import { REPLAY_EXTENSION } from "../screens/replays.ts";
import { showMatchReplay } from "./play.ts";
import type { KnownRound, Session } from "./session.ts";
import { nameOf, termsOf } from "./words.ts";

/** The last round's table, or until there is one, this player's own result. */
export function roundCard(session: Session): HTMLElement | undefined {
  const { known } = session;
  if (!known || !(known.table ?? known.own)) return undefined;
  const { round, table } = known;
  const { id, pick } = round.view;
  return h(
    "section",
    { className: "box round", id: `round-${id}` },
    h(
      "header",
      {},
      h("h2", {}, table ? headline(table, round.own?.id) : "Your play"),
      h("p", {}, dotted(pick.title, termsOf(pick))),
    ),
    table
      ? h(
          "ol",
          { className: "table", ariaLabel: "Results" },
          table.map((row) => tableRow(session, known, row)),
        )
      : waiting(session, known),
    ownResults(session, known),
  );
}

function headline(table: Placing[], ownId: number | undefined): string {
  const [winner, ...level] = table.filter(({ place }) => place === 1);
  if (!winner) return "Nobody wins";
  if (level.length > 0) return "A draw";
  return winner.id === ownId ? "You win" : `${nameOf(winner)} wins`;
}

function waiting({ isEnded }: Session, { round }: KnownRound): HTMLElement {
  const names = round.view.plays.filter(({ end }) => !end).map(nameOf);
  const wait = `Waiting for ${names.join(", ") || "the last inputs"}…`;
  return h("p", "note", isEnded ? "There is no table, but your own play stands." : wait);
}

function ownResults({ app }: Session, { loaded, own, table }: KnownRound): HTMLElement | undefined {
  if (!own) return undefined;
  const { outcome, record } = own;
  const { score, accuracy, rank } = outcome.result;
  const open = () => app.router.go("results", loaded, outcome, { record });
  return h(
    "footer",
    "row",
    table
      ? h("small", {}, "Every score here was judged again from its inputs.")
      : h("b", "own", dotted(whole(score), percent(accuracy), rank)),
    button("Your results", open, "quiet"),
  );
}

function tableRow(session: Session, known: KnownRound, row: Placing): HTMLElement {
  const { song, chart } = known.loaded;
  const { result, verdict, claim, options, inputs } = row;
  const name = nameOf(row);
  const save = () => {
    const file = safeFileName(`${song.title} - ${chart.name} - ${name}${REPLAY_EXTENSION}`);
    download(file, new Blob([encodeReplay(song, chart, inputs, options)]));
  };
  const action = (label: string, act: () => void) =>
    Object.assign(button(label, act, "quiet"), { ariaLabel: `${label} the replay of ${name}` });
  const claimed = claim && claim.score !== result?.score ? `: claimed ${whole(claim.score)}` : "";
  const marks = dotted(
    verdict === "left" && "Did not finish",
    verdict === "unverified" && `Does not verify${claimed}`,
    result?.failed && verdict === "verified" && "Health ran out",
    row.hadTouchZone && "Larger touch zone",
  );
  // An unfinished play's result counts the notes that came after the player had left.
  const shown = verdict === "left" ? undefined : result;
  const figures =
    shown && dotted(percent(shown.accuracy), shown.rank, `combo ${whole(shown.maxCombo)}`);
  return h(
    "li",
    `${verdict}${row.id === known.round.own?.id ? " you" : ""}${row.place === 1 ? " first" : ""}`,
    h("b", "place", String(row.place ?? "–")),
    h("span", "who", h("bdi", {}, name), marks && h("small", "marks", marks)),
    h("span", "figure", h("b", "points", shown ? whole(shown.score) : "–"), h("span", {}, figures)),
    result &&
      h(
        "span",
        "replay",
        action("Watch", () => showMatchReplay(session, known, row)),
        action("Download", save),
      ),
  );
}
