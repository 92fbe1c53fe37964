import { createTimeline, createTiming, mediaType } from "@rhythmkit/chart";
import { createBatch, writeSong } from "@rhythmkit/convert";
import { fnfEvents } from "@rhythmkit/fnf";
import { fnfVSliceWriter, fnfWriter } from "@rhythmkit/fnf/format";
import { describe, expect, test } from "vitest";
import { errorOf } from "./support/bad-input.ts";
import {
  chartText,
  codes,
  jsonOf,
  METADATA,
  mod,
  row,
  scan,
  section,
  V_SLICE,
} from "./support/fnf-mods.ts";
import { laneChart, laneNote, songOf } from "./support/songs.ts";

const stream = (perSecond, fields) =>
  laneChart(
    Array.from({ length: perSecond * 30 }, (_, i) => laneNote(i / perSecond, i % 4)),
    fields,
  );
const media = {
  audio: "a.ogg",
  vocals: ["o.ogg", "p.ogg"],
  playerVocals: ["p.ogg"],
  assets: mod({}, ["a", "b", "o", "p"]),
};

describe.each(["fnf", "fnf-v-slice"])("%s", (format) => {
  test("another game's charts get names and speeds by their rating", () => {
    const charts = [
      stream(10, { name: "狂気 [4K]" }),
      stream(1, { name: "" }),
      stream(2, { name: "Light" }),
    ];
    const [{ song }] = scan(writeSong(songOf(charts, { title: "A" }), format).files);
    const [easy, , hard] = song.charts.map((chart) => chart.extra.fnf.header.speed);
    expect(song.charts.map(({ name }) => name).join()).toMatch(/^easy,light,(hard|expert)$/);
    expect([easy, hard > 2]).toEqual([2, true]);
  });

  test("each side keeps its voice", () => {
    const [{ song }] = scan(writeSong(songOf([stream(1)], { title: "A", ...media }), format).files);
    expect(song.playerVocals.map((name) => song.assets.get(name))).toEqual([
      media.assets.get("p.ogg"),
    ]);
    expect(song.vocals).toHaveLength(2);
  });

  test("a pack lists every song, even of one title", () => {
    const long = "x".repeat(100);
    const batch = createBatch(format, { pack: "Mix" });
    const files = new Map();
    const listings = ["Why?", "Why", "why", long, `${long}y`, "Fresh"].map((title, index) => {
      const song = songOf([stream(index + 1, { name: index ? "Hard" : "Easy" })], {
        title,
        ...media,
      });
      const written = writeSong(song, format, batch.claim(song).options);
      for (const [path, bytes] of written.files) {
        expect(files.has(path), path).toBe(false);
        files.set(path, bytes);
      }
      return written.listing;
    });
    const lists = [...batch.finish(listings)].filter(([path]) => /weeks|levels/.test(path));
    expect(lists.map(([, bytes]) => jsonOf(bytes).songs.length)).toEqual(
      format === "fnf" ? [1, 5] : [6],
    );
    expect(scan(files).map(({ song }) => song.audio)).toEqual(Array(6).fill("Inst.ogg"));
  });
});

test("many charts with a far note are refused", () => {
  const charts = Array.from({ length: 1500 }, () => laneChart([laneNote(86_000, 0)]));
  expect(errorOf(() => writeSong(songOf(charts), "fnf")).code).toBe("limit-exceeded");
  const dense = songOf([stream(9), stream(9)]);
  const limits = { textBytes: 10_000 };
  expect(errorOf(() => writeSong(dense, "fnf", { limits })).code).toBe("limit-exceeded");
});

test("only FNF's own charts keep their extra keys", () => {
  const [{ song }] = scan(
    mod({
      "a.json": chartText(
        [
          section([
            [0, 5, 0],
            [0, 11, 0],
          ]),
        ],
        { mania: 1 },
      ),
    }),
  );
  const lanesIn = (source, format) => scan(writeSong(source, format).files)[0].song.charts[0].lanes;
  expect([lanesIn(song, "fnf"), lanesIn(song, "fnf-v-slice")]).toEqual([6, 4]);
  expect(lanesIn(songOf([laneChart([laneNote(0, 5)], { lanes: 6 })]), "fnf")).toBe(4);
});

describe("the official game's mod", () => {
  test("lists the song in a level, under an id that is not the game's", () => {
    const { files } = writeSong(songOf([stream(1)], { title: "Fresh" }), "fnf-v-slice", {
      gameVersion: "0.9",
    });
    const level = jsonOf(files.get("data/levels/fresh-songs.json"));
    expect([level.songs, mediaType(files.get(`images/${level.titleAsset}.png`))]).toEqual([
      ["fresh-mod"],
      "png",
    ]);
    expect(jsonOf(files.get("_polymod_meta.json")).api_version).toBe("0.9.0");
  });

  test("a V-Slice song keeps its notes and events", () => {
    const [{ song }] = scan(mod({ "a-chart.json": V_SLICE, "a-metadata.json": METADATA }));
    const outline = ({ charts }) =>
      charts.map((chart) => [chart.name, row(chart.notes), row(chart.opponent), fnfEvents(chart)]);
    expect(outline(scan(writeSong(song, "fnf-v-slice").files)[0].song)).toEqual(outline(song));
  });

  test("a difficulty with its own audio or tempo is a variation", () => {
    const charts = [
      stream(1, { name: "A" }),
      stream(2, { name: "B", audio: "b.ogg" }),
      stream(3, { name: "C", timing: createTiming(90) }),
    ];
    const { files } = writeSong(songOf(charts, { title: "T", ...media }), "fnf-v-slice");
    expect(jsonOf(files.get("data/songs/t/t-metadata.json")).playData.songVariations).toEqual([
      "alt1",
      "alt2",
    ]);
    expect(
      scan(files)
        .map(({ song }) => [song.charts[0].name, song.audio, song.vocals?.length])
        .sort(),
    ).toEqual([
      ["a", "Inst.ogg", 2],
      ["b", "Inst-alt2.ogg", undefined],
      ["c", "Inst.ogg", 2],
    ]);
  });

  test("the beat survives an offset and a stop", () => {
    const timing = createTiming(120, { start: 0.7, stops: [{ beat: 8, seconds: 0.3 }] });
    const [{ song }] = scan(writeSong(songOf([stream(1, { timing })]), "fnf-v-slice").files);
    const beat = createTimeline(song.charts[0].timing).beatAt(createTimeline(timing).timeAt(101));
    expect(beat).toBeCloseTo(Math.round(beat), 3);
  });
});

test("lint names what the game plays wrongly", () => {
  const notes = [
    laneNote(1, 0, { kind: "mine" }),
    laneNote(2, 0, { kind: "hold", duration: 0.01 }),
  ];
  const song = songOf([laneChart(notes, { lanes: 5 })], { audio: "a.mp3" });
  const expected = ["unplayable-audio", "unsupported-lanes", "unsupported-mines", "short-hold"];
  expect(codes(fnfVSliceWriter.format.lint(song))).toEqual(expected);
});

test("hurt notes and a mod's own key count are no problem in their own game", () => {
  const chart = laneChart([laneNote(1, 0, { kind: "mine" })], { lanes: 6 });
  const { lint } = fnfWriter.format;
  expect(lint(songOf(chart, { source: { format: "fnf" } }))).toEqual([]);
  expect(codes(lint(songOf(chart)))).toEqual(["unsupported-lanes"]);
});
