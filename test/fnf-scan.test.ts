import { characterFiles } from "@rhythmkit/chart";
import { readSongs, writeSong } from "@rhythmkit/convert";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import {
  ATLAS,
  CODENAME,
  chart,
  chartText,
  codes,
  METADATA,
  mod,
  PNG,
  PSYCH_CHARACTER,
  scan,
  section,
  textOf,
  V_SLICE,
  V_SLICE_CHARACTER,
} from "./support/fnf-mods.ts";

const tracks = ({ song }) =>
  [song.audio, ...(song.vocals ?? [])].map((name) => textOf(song.assets.get(name)).slice(11));
const inSongs = (folder, names) => names.split(" ").map((name) => `songs/${folder}/${name}`);

describe("audio", () => {
  test("a Psych difficulty with its own music is a song of its own", () => {
    const charts = {
      "data/tide/tide.json": chart("Tide"),
      "data/tide/tide-hard.json": chart("TIDE"),
      "data/tide/tide-erect.json": chart("Tide Erect"),
    };
    const songs = scan(mod(charts, ["songs/tide/Inst", "songs/tide-erect/Inst"]));
    expect(songs.map((found) => [found.song.charts.length, ...tracks(found)]).sort()).toEqual([
      [1, "songs/tide-erect/Inst"],
      [2, "songs/tide/Inst"],
    ]);
  });

  test.each([
    ["Voices Voices-Opponent", "Voices Voices-Opponent", 1],
    ["Voices Voices-Player", "Voices-Player", 1],
    ["Voices-Opponent", "Voices-Opponent", 0],
    ["Voices-Player Voices-Low Voices-Opponent", "Voices-Player Voices-Low", 1],
  ])("of %s, Psych plays %s", (present, played, players) => {
    const rival = present.includes("Low") && { "characters/dad.json": { vocals_file: "Low" } };
    const [found] = scan(
      mod({ "data/a/a.json": chart("A"), ...rival }, inSongs("a", `Inst ${present}`)),
    );
    expect(tracks(found)).toEqual(inSongs("a", `Inst ${played}`));
    expect(found.song.playerVocals).toEqual(found.song.vocals.slice(0, players));
  });

  test.each([
    [{}, "Inst Inst-b Voices-bf-b Voices-bf Voices-dad", "Inst Voices-bf-b Voices-dad"],
    [{ instrumental: "c" }, "Inst Inst-b Inst-c Voices-b", "Inst-c Voices-b"],
    [
      { playerVocals: [], opponentVocals: ["x", "y"] },
      "Inst Voices-bf-b Voices-x-b Voices-y-b",
      "Inst Voices-x-b Voices-y-b",
    ],
  ])("a V-Slice variation with %j", (keys, present, played) => {
    const playData = { characters: { player: "bf-car", opponent: "dad", ...keys } };
    const files = {
      "data/songs/a/a-chart-b.json": V_SLICE,
      "data/songs/a/a-metadata-b.json": { playData },
    };
    expect(tracks(scan(mod(files, inSongs("a", present)))[0])).toEqual(inSongs("a", played));
  });

  test("Codename's difficulties, variants and section charts", () => {
    const files = {
      "songs/k/meta.json": { displayName: "Kettle", bpm: 120 },
      "songs/k/meta-night.json": {
        displayName: "Night",
        bpm: 99,
        instSuffix: "-n",
        needsVoices: false,
      },
      "songs/k/charts/easy.json": CODENAME,
      "songs/k/charts/normal.json": CODENAME,
      "songs/k/charts/old.json": chart("Stale"),
      "songs/k/charts/night/hard.json": CODENAME,
      "songs/k/autosaves/easy01.json": CODENAME,
    };
    const songs = scan(mod(files, inSongs("k/song", "Inst Inst-old Inst-n Voices Voices-cup")));
    expect(
      songs
        .map(({ format, song }) => [
          format,
          song.id,
          song.title,
          song.charts.length,
          song.audio,
          song.vocals,
        ])
        .sort(),
    ).toEqual([
      ["fnf-codename", "k", "Kettle", 2, "Inst.ogg", ["Voices-cup.ogg", "Voices.ogg"]],
      ["fnf-codename", "k-night", "Night", 1, "Inst-n.ogg", ["Voices-cup.ogg"]],
      ["fnf-codename", "k-old", "Kettle", 1, "Inst-old.ogg", ["Voices.ogg"]],
    ]);
  });

  test("an .fnfc is a zipped song", () => {
    const inside = mod(
      { "manifest.json": {}, "f-chart.json": V_SLICE, "f-metadata.json": METADATA },
      ["Inst"],
    );
    expect(tracks(scan(mod({ "a/f.fnfc": zipSync(Object.fromEntries(inside)) }))[0])).toEqual([
      "Inst",
    ]);
  });

  test.each([{ "a/-30.offset": "" }, { "a/_meta.json": { offset: 5 } }])("warns of %j", (file) => {
    expect(codes(scan(mod({ "a/a.json": chart("A"), ...file }))[0].warnings)).toEqual([
      "offset-ignored",
    ]);
  });
});

test("picospeaker is no song and no difficulty", () => {
  const notes = { hard: [{ t: 0, d: 0 }], picospeaker: [{ t: 0, d: 0 }] };
  const songs = scan(
    mod({
      "a/a.json": chart("A"),
      "a/picospeaker.json": chart("A"),
      "b/b-chart.json": { version: "2.0.0", notes },
      "b/b-metadata.json": { playData: { difficulties: ["hard"] } },
    }),
  );
  expect(songs.map(({ song, warnings }) => [song.charts.length, warnings])).toEqual([
    [1, []],
    [1, []],
  ]);
});

test.each([
  [{ "a/a.json": chart("A"), "a/events.json": "" }],
  [{ "a/a.json": chart("A"), "a/events.json": '{"song":{"notes":[{"sectionNotes":' }],
  [{ "a/a-chart.json": V_SLICE, "a/a-metadata.json": "{" }],
  [{ "songs/a/charts/hard.json": CODENAME, "songs/a/meta.json": "" }],
])("broken companion %# is a warning", (files) => {
  expect(codes(scan(mod(files))[0].warnings)).toContain("unreadable-file");
});

test("a chart after a comment is a failure that says so", () => {
  const { failures } = readSongs(mod({ "a/a.json": `// mine\n${chart("A")}` }));
  expect(failures[0].error.message).toContain("comment");
});

describe("characters", () => {
  const notes = [
    section(
      [
        [0, 0, 0, "No Animation"],
        [9, 4, 0],
        [20, 1, 0],
      ],
      { altAnim: true },
    ),
  ];
  const psych = {
    "m/data/a/a.json": chartText(notes, { player1: "pip", player2: "pip" }),
    "m/characters/pip.json": PSYCH_CHARACTER,
    "m/shared/images/characters/Pip.xml": ATLAS,
    "m/shared/images/characters/Pip.png": PNG,
    "m/images/icons/icon-pip.png": PNG,
  };

  test("come with a song, and stay out of a listing and a conversion", () => {
    const [{ song, warnings }] = scan(mod(psych));
    const files = ["images/icons/icon-pip.png", "images/characters/pip.png"];
    expect([characterFiles(song.characters), [...song.assets.keys()], warnings]).toEqual([
      files,
      files,
      [],
    ]);
    const [{ notes, opponent }] = song.charts;
    expect([...notes, ...opponent].map(({ singing }) => singing)).toEqual([
      "none",
      undefined,
      "alt",
    ]);
    expect(scan(mod(psych), { assets: false })[0].song.characters).toBeUndefined();

    const written = writeSong(song, "ssc");
    expect([written.files.size, codes(written.losses).includes("missing-file")]).toEqual([
      1,
      false,
    ]);
    expect(written.losses.find(({ code }) => code === "characters-dropped").severity).toBe(
      "detail",
    );
  });

  test.each([
    [{ "m/characters/pip.json": "{" }, "unreadable-art"],
    [{ "m/shared/images/characters/Pip.png": "text" }, "unreadable-art"],
    [{ "m/characters/pip.json": { image: "../../gone" } }, "missing-art"],
    [
      { "m/characters/pip.json": { image: "x" }, "m/images/x/Animation.json": {} },
      "unsupported-art",
    ],
    [{ "m/characters/pip.json": { assetPath: "x", renderType: "packer" } }, "unsupported-art"],
  ])("fault %# leaves the song and its icons", (changes, code) => {
    const [{ song, warnings }] = scan(mod({ ...psych, ...changes }));
    expect([codes(warnings), song.characters.player]).toEqual([
      [code],
      { name: "pip", icon: "images/icons/icon-pip.png" },
    ]);
  });

  test("are not taken from another mod", () => {
    const other = scan(mod({ ...psych, "n/data/b/b.json": chart("B", { player1: "pip" }) }))[1];
    expect([other.song.characters, other.warnings]).toEqual([undefined, []]);
  });

  test.each([
    {
      "data/songs/a/a-chart.json": V_SLICE,
      "data/songs/a/a-metadata.json": { playData: { characters: { player: "pip" } } },
      "data/characters/pip.json": V_SLICE_CHARACTER,
      "images/characters/pip.xml": ATLAS,
      "images/characters/pip.png": PNG,
    },
    {
      "assets/Musics/a/chart.json": chart("A"),
      "assets/Musics/a/songData.json": {
        character1: { Name: "None" },
        character2: { Name: "Pip" },
      },
      "assets/Images/Characters/Pip/character.xml": ATLAS,
      "assets/Images/Characters/Pip/character.png": PNG,
    },
  ])("of V-Slice and pygame %#", (files) => {
    const { player, opponent } = scan(mod(files))[0].song.characters;
    expect([player.sprite.height, opponent]).toEqual([40, undefined]);
  });
});
