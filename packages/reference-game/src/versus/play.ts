import type { Input } from "@rhythmkit/judge-core";
import type { Player } from "@rhythmkit/player";
import { type LiveRound, type Placing, type Play, rulesOf } from "@rhythmkit/versus";
import { SKIP_KEY } from "../input/key-map.ts";
import { button, h, setText } from "../screens/dom.ts";
import { createPlayField } from "../screens/play-field.ts";
import { showScreen } from "../screens/shell.ts";
import { createRanking, type Entrant } from "./ranking.ts";
import type { KnownRound, Session } from "./session.ts";
import { nameOf, tagOf } from "./words.ts";

/** A rival's backlog, or a flood, is spread over frames so that it never holds up the player. */
const INPUTS_PER_FRAME = 200;
const LINK_NOTES = {
  joining: "",
  connected: "",
  reconnecting: "Reconnecting…",
  ended: "The match has ended. Your play still counts.",
};

/** Plays a round. Nothing here waits for the network, so the play outlives the match. */
export function showMatchPlay(session: Session, known: KnownRound): void {
  const { app, match } = session;
  const { round, loaded } = known;
  const { own, view } = round;
  if (!own) return;
  app.router.mark("match");

  showScreen((signal) => {
    session.stayAt("play", signal);
    const earlier = round.inputsOf(own.id);
    const releases = releasesAfter(earlier);
    for (const input of releases) round.input(input);
    const field = createPlayField(
      app,
      loaded,
      {
        rules: rulesOf(view.pick, own.touch),
        startAt: round.startsAt,
        canPause: false,
        inputs: [...earlier, ...releases],
      },
      "Versus",
      signal,
    );
    const { player } = field;
    player.on("input", (input) => round.input(input));
    player.on("finish", (outcome) => {
      known.own = { outcome, record: field.record };
      round.end(outcome.result);
    });
    player.on("end", () => app.router.go("versus"));
    signal.addEventListener("abort", () => round.end());
    addEventListener("keydown", ({ code }) => code === SKIP_KEY && player.skip(), { signal });

    const rivals = view.plays.filter(({ id }) => id !== own.id);
    const followed = rivals.map((play) => follow(session, round, player, play));
    const ranking = createRanking([{ name: "You", judge: () => player.judge }, ...followed]);
    const link = h("small", { className: "link", role: "status" });
    player.on("frame", ({ time }) => {
      round.reach(time);
      for (const rival of followed) rival.feed();
      ranking.update();
      const isDropped = round.own?.end && !round.own.end.claim;
      const dropped = "You were away too long for the table. Your play still counts.";
      setText(link, LINK_NOTES[match.connection.state] || (isDropped ? dropped : ""));
    });

    field.element.classList.add("match");
    field.element.append(
      h("aside", "standings", ranking.element, link),
      giveUp(() => app.router.go("versus")),
    );
    return field.element;
  });
}

function follow({ match }: Session, round: LiveRound, player: Player, play: Play) {
  const { id } = play;
  const name = nameOf(play);
  const rival = player.addRival({
    name: tagOf(name),
    options: rulesOf(round.view.pick, play.touch),
  });
  let fed = 0;
  return {
    name,
    colour: rival.colour,
    judge: () => rival.judge,
    note() {
      const end = round.view.plays.find((each) => each.id === id)?.end;
      if (end) return !end.claim && "left";
      return !match.room?.members.some((each) => each.id === id && each.isHere) && "away";
    },
    feed() {
      const inputs = round.inputsOf(id, fed, INPUTS_PER_FRAME);
      fed += inputs.length;
      rival.feed(inputs, inputs.length < INPUTS_PER_FRAME ? round.knownUntil(id) : undefined);
    },
  };
}

/** A reload lets go of every key, unseen. */
function releasesAfter(inputs: Input[]): Input[] {
  const down = new Set<number>();
  for (const input of inputs) {
    if (input.type === "press") down.add(input.lane);
    if (input.type === "release") down.delete(input.lane);
  }
  const time = inputs.at(-1)?.time ?? 0;
  return [...down].map((lane) => ({ time, type: "release", lane }));
}

/** It asks twice, without a dialog that would cover the notes. */
function giveUp(leave: () => void): HTMLElement {
  const label = "Give up";
  const element = button(
    label,
    () => {
      element.blur();
      if (element.textContent !== label) return leave();
      element.textContent = "Sure?";
      setTimeout(() => setText(element, label), 3000);
    },
    "give-up",
  );
  return element;
}

/** Shows one player's replay, with the others beside it. */
export function showMatchReplay(
  { app }: Session,
  { loaded, table = [] }: KnownRound,
  row: Placing,
) {
  app.router.mark("match");
  showScreen((signal) => {
    const watched = { rules: row.options, watch: row.inputs };
    const label = `Replay of ${nameOf(row)}`;
    const { element, player } = createPlayField(app, loaded, watched, label, signal);
    const others = table.filter((other) => other !== row && other.result);
    const entrants = others.map((other): Entrant => {
      const rival = player.addRival({ ...other, name: tagOf(nameOf(other)) });
      return { name: nameOf(other), colour: rival.colour, judge: () => rival.judge };
    });
    const ranking = createRanking([{ name: nameOf(row), judge: () => player.judge }, ...entrants]);
    const back = () => app.router.go("versus");
    player.on("frame", ranking.update);
    player.on("pause", back);
    player.on("end", back);
    element.classList.add("match");
    element.append(h("aside", "standings", ranking.element), button("Back", back, "give-up"));
    return element;
  });
}
