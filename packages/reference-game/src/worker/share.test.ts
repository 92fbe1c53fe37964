import { readSongs } from "@rhythmkit/convert";
import { playHash } from "@rhythmkit/judge-core";
import { expect, test } from "vitest";
import { laneChart, laneNote, songOf } from "../../../../test/support/songs.ts";
import { filesOf, ogg } from "../../../convert/test/files.ts";
import { shareSong } from "./share.ts";

test("a song of a format that is only read reaches a guest with its vocals and opponent", () => {
  const chart = laneChart([laneNote(1, 0)], { name: "Hard", opponent: [laneNote(0.5, 2)] });
  const song = songOf(chart, {
    title: "Kettle",
    audio: "Inst.ogg",
    vocals: ["Voices.ogg"],
    assets: filesOf({ "Inst.ogg": ogg("music"), "Voices.ogg": ogg("voice") }),
    source: { format: "fnf-codename" },
  });
  const [{ name, bytes }] = shareSong({ song, playHash: playHash(song, chart) });
  const [{ song: copy }] = readSongs(new Map([[name, bytes]])).songs;
  expect([copy.vocals.length, copy.charts[0].opponent.length]).toEqual([1, 1]);
});
