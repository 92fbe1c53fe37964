const encode = (text: string) => new TextEncoder().encode(text);

/** Files by name. What is neither text nor bytes is written as JSON. */
export function filesOf(files: Record<string, unknown>): Map<string, Uint8Array> {
  const bytesOf = (value: unknown) =>
    value instanceof Uint8Array
      ? value
      : encode(typeof value === "string" ? value : JSON.stringify(value, null, 1));
  const given = Object.entries(files).filter(([, value]) => value !== undefined);
  return new Map(given.map(([name, value]) => [name, bytesOf(value)]));
}

export const hex = (text: string) => new Uint8Array(Buffer.from(text.replaceAll(" ", ""), "hex"));
export const PNG = hex("89504e470d0a1a0a");
export const JPEG = hex("ffd8ffe0");
export const MP3 = hex("fffb9000");

/** The top-left cell at 1 s, and (1.5, 0.75) at 2 s. */
export const NOTES = "0c000000 02000000 e8030000 00 00 02 d0070000 01 0000003f 0000803e";
export const NO_EFFECTS = "00".repeat(44);

export const phxm = (metadata = {}, objects = NOTES + NO_EFFECTS) => ({
  "metadata.json": {
    ID: "low_tide_drift",
    Artist: "Low Tide",
    Title: "Drift",
    Mappers: ["Ebb", "Flow"],
    Difficulty: 4,
    DifficultyName: "Expert",
    Length: 2500,
    Rating: 3.5,
    HasAudio: true,
    HasCover: true,
    HasVideo: false,
    AudioExt: "mp3",
    ArtistLink: "low-tide",
    ArtistPlatform: "",
    ...metadata,
  },
  "objects.phxmo": hex(objects),
  "audio.mp3": MP3,
  "cover.png": PNG,
});

export const rhm = (map = {}) => ({
  map: {
    OnlineId: 7,
    OnlineStatus: null,
    LegacyId: "low_tide_drift",
    SongName: "Drift",
    Mappers: ["Ebb"],
    Title: "Low Tide - Drift",
    Duration: 2500,
    Difficulty: 3,
    CustomDifficultyName: "",
    StarRating: 4.5,
    Notes: [
      { Time: 1000, X: 0, Y: 0 },
      { Time: 2000, X: 1.5, Y: 0.75, Tint: "red" },
    ],
    TimingPoints: [
      { OffsetMs: 500, Bpm: 120 },
      { OffsetMs: 1500, Bpm: 180 },
      { OffsetMs: 1833.5, Bpm: 90 },
    ],
    Tags: ["calm"],
    ImagePath: "cover",
    AudioFileName: "audio",
    ...map,
  },
  audio: MP3,
  cover: JPEG,
});

export const npk = (chart = {}) => ({
  "metadata.json": {
    songTitle: "Drift",
    songArtist: "Low Tide",
    mapCreator: "Ebb",
    previewStartTime: 1.5,
    formatVersion: 2,
  },
  "chart.nch": {
    songOffset: 0,
    notes: [
      { x: 0.5, y: 0.25, t: 2000, e: 2 },
      { x: -1, y: 1, t: 1000 },
      { x: 0, y: 0, t: 1500, m: true },
    ],
    beats: [{ t: 1200 }],
    glides: [{ t: 1400, d: "left" }],
    events: [
      { type: "tempo", t: 1000, bpm: 140 },
      { type: "fever", t: 1100, active: true },
    ],
    ...chart,
  },
  "lyrics.nlr": "1000|x|la\n2000|x|lo",
  "a.mp3": MP3,
  "profile.png": PNG,
  "z.jpg": JPEG,
});

export const vulnus = (meta = {}) => ({
  "meta.json": {
    _version: 1,
    _title: "Low Tide - Drift",
    _mappers: ["Ebb"],
    _music: "music.bin",
    _difficulties: ["hard.json"],
    ...meta,
  },
  "hard.json": {
    _name: "Hard",
    _notes: [
      { _time: 1, _x: 1, _y: 1 },
      { _time: 2, _x: -0.5, _y: 0.25 },
      { _time: 3, _x: 0 },
    ],
  },
  "music.bin": MP3,
  "cover.png": PNG,
});
