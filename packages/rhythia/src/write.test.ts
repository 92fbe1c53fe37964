import { applyEdit } from "@rhythmkit/chart/edit";
import { describe, expect, it } from "vitest";
import { errorOf } from "../../../test/support/bad-input.ts";
import { codes, gridChart, gridNote, songOf } from "../../../test/support/songs.ts";
import { filesOf, JPEG, MP3, NOTES, phxm, rhm } from "../test/maps.ts";
import { PHXM, RHM } from "./format/format.ts";
import {
  parsePhxm,
  parseRhm,
  readPhxm,
  readRhm,
  serializePhxm,
  serializeRhm,
  writePhxm,
  writeRhm,
} from "./index.ts";

const plain = (notes, fields = {}) => songOf(gridChart(notes), fields);

describe.each([
  ["phxm", phxm(), readPhxm, writePhxm, parsePhxm, serializePhxm],
  ["rhm", rhm(), readRhm, writeRhm, parseRhm, serializeRhm],
])("%s", (key, map, read, write, parse, serialize) => {
  const files = filesOf(map);
  const { song } = read(files);

  it("keeps everything through the model, and through its document", () => {
    const { bytes, losses } = write(song);
    expect([parse(bytes), losses]).toEqual([parse(files), []]);
    expect(parse(serialize(parse(files)))).toEqual(parse(files));
  });

  it("moves its stated length with an edit, and keeps its own keys", () => {
    const { extra } = read(write(applyEdit(song, { shift: 0.5, rate: 2 })).bytes).song.charts[0];
    expect(extra[key]).toEqual({ ...song.charts[0].extra[key], length: 1500 });
  });

  it("gives a mapper, ids that suit file names and differ, and no note before the audio", () => {
    const chart = gridChart([gridNote(-1), gridNote(1)]);
    const idOf = (id, index) =>
      read(write(songOf([chart, chart], { id }), { chart: index }).bytes).song.id;
    const ids = [idOf("../a", 0), idOf("../a", 1), idOf("夜", 0), idOf("朝", 0)];
    expect(new Set(ids.filter((id) => /^[\w-]+$/.test(id))).size).toBe(4);
    const { bytes, losses } = write(songOf(chart));
    const { metadata, map: stored = metadata } = parse(bytes);
    expect([stored.Mappers, codes(losses)]).toEqual([
      ["Unknown"],
      expect.arrayContaining(["early-notes-dropped"]),
    ]);
  });

  it("refuses a malformed extra, and a position that overflows a float", () => {
    const malformed = songOf(gridChart([], { extra: { [key]: { length: "long" } } }));
    expect(errorOf(() => write(malformed)).where).toBe(`extra.${key}.length`);
    expect(errorOf(() => write(plain([gridNote(1, 1e39, 0)]))).code).toBe("invalid-value");
  });
});

describe(".phxm", () => {
  it("stores only the nine cells as bytes", () => {
    const song = plain([gridNote(1, 2, 0), gridNote(2, -1, 0), gridNote(3, 0.1, 1)]);
    const { bytes } = writePhxm(song);
    expect(parsePhxm(bytes).notes.map(({ isFloat }) => isFloat)).toEqual([false, true, true]);
    expect(readPhxm(bytes).song.charts[0].notes).toEqual(song.charts[0].notes);
  });

  it("claims no file that it lacks, and takes no cover but a PNG", () => {
    const song = plain([], {
      audio: "gone.mp3",
      cover: "a.png",
      assets: new Map([["a.png", JPEG]]),
    });
    const { bytes, losses } = writePhxm(song);
    expect(parsePhxm(bytes).metadata).toMatchObject({
      HasAudio: false,
      HasCover: false,
      HasVideo: false,
    });
    expect(codes(losses)).toEqual(["audio-dropped", "cover-dropped"]);
    expect(codes(PHXM.lint({ ...song, source: { format: "phxm" } }))).toEqual(["unplayable-cover"]);
  });

  it("keeps effects until an edit would leave them behind", () => {
    const { song } = readPhxm(filesOf(phxm({}, `${NOTES} 01000000`)));
    expect([...parsePhxm(writePhxm(song).bytes).effects]).toEqual([1, 0, 0, 0]);
    expect(codes(writePhxm(applyEdit(song, { shift: 1 })).losses)).toContain("effects-dropped");
  });
});

describe(".rhm", () => {
  it.each([
    ["N/A", 1],
    ["Illogical", 4],
    ["Odd", 1],
    ["Medium", 2],
  ])("writes %s at a level that every reader takes", (name, level) => {
    const { bytes } = writeRhm(songOf(gridChart([], { name })));
    expect([parseRhm(bytes).map.Difficulty, readRhm(bytes).song.charts[0].name]).toEqual([
      level,
      name,
    ]);
  });

  it("always has both of its entries, and says when the game will refuse it", () => {
    const { bytes, losses } = writeRhm(plain([]));
    expect([...parseRhm(bytes).files.keys()]).toEqual(["audio", "cover"]);
    expect(losses.map(({ code, severity }) => [code, severity])).toEqual([
      ["silent-map", "unplayable"],
      ["cover-added", "detail"],
    ]);
    expect(codes(RHM.lint(readRhm(bytes).song))).toEqual(["silent-map"]);
    expect(RHM.lint(plain([], { audio: "a", assets: new Map([["a", MP3]]) }))).toEqual([]);
  });

  it("keeps a title that holds a dash whole", () => {
    expect(readRhm(writeRhm(plain([], { title: "A - B" })).bytes).song).toMatchObject({
      title: "A - B",
      artist: "",
    });
  });
});
