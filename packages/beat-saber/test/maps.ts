/**
 * One map in each version: notes at beats 1, 4 and 6, in the top-left, bottom-right and second
 * bottom places. The tempo doubles from 120 at beat 4, so they are at 0.5, 2 and 2.5 s.
 */
const V2_INFO = {
  _version: "2.1.0",
  _songName: "Drift",
  _songSubName: "Edit",
  _songAuthorName: "Low Tide",
  _levelAuthorName: "Ebb",
  _beatsPerMinute: 120,
  _previewStartTime: 1.5,
  _songFilename: "song.egg",
  _difficultyBeatmapSets: [
    {
      _beatmapCharacteristicName: "Standard",
      _difficultyBeatmaps: [{ _difficulty: "Hard", _beatmapFilename: "Hard.dat" }],
    },
  ],
};

export const v2 = (difficulty = {}, info = {}) => ({
  "Info.dat": { ...V2_INFO, ...info },
  "Hard.dat": {
    _version: "2.6.0",
    _notes: [
      { _time: 4, _lineIndex: 3, _type: 1, _cutDirection: 2 },
      { _time: 1, _lineLayer: 2 },
      { _time: 6, _lineIndex: 1 },
      { _time: 2, _type: 3 },
    ],
    _obstacles: [{ _time: 3, _lineIndex: 0, _width: 2, _duration: 1 }],
    _events: [
      { _time: 4, _type: 100, _floatValue: 240 },
      { _time: 5, _type: 1, _value: 3 },
    ],
    _customData: { _BPMChanges: [{ _time: 2, _BPM: 60 }] },
    ...difficulty,
  },
  "song.egg": "OggS",
});

export const v3 = (difficulty = {}) => ({
  ...v2(),
  "Hard.dat": {
    version: "3.3.0",
    colorNotes: [
      { b: 1, y: 2 },
      { b: 4, x: 3, c: 1, d: 2 },
      { b: 6, x: 1 },
    ],
    bombNotes: [{ b: 2 }],
    obstacles: [{ b: 3, w: 2, d: 1 }],
    bpmEvents: [{ m: 120 }, { b: 4, m: 240 }],
    basicBeatmapEvents: [{ b: 5, et: 1 }],
    ...difficulty,
  },
});

export const v4 = (difficulty = {}) => ({
  "Info.dat": {
    version: "4.0.1",
    song: { title: "Drift", subTitle: "Edit", author: "Low Tide" },
    audio: {
      songFilename: "song.egg",
      audioDataFilename: "Audio.dat",
      bpm: 120,
      previewStartTime: 1.5,
    },
    difficultyBeatmaps: [
      {
        characteristic: "Standard",
        difficulty: "Hard",
        beatmapAuthors: { mappers: ["Ebb"] },
        beatmapDataFilename: "Hard.dat",
        lightshowDataFilename: "Lights.dat",
      },
    ],
  },
  "Hard.dat": {
    version: "4.1.0",
    colorNotes: [{ b: 1 }, { b: 4, i: 1 }, { b: 6, i: 2 }],
    colorNotesData: [{ y: 2 }, { x: 3, c: 1, d: 2 }, { x: 1 }],
    bombNotes: [{ b: 2 }],
    bombNotesData: [{}],
    obstacles: [{ b: 3 }],
    obstaclesData: [{ w: 2, d: 1 }],
    ...difficulty,
  },
  "Audio.dat": {
    version: "4.0.0",
    songFrequency: 48_000,
    bpmData: [
      { ei: 96_000, eb: 4 },
      { si: 96_000, ei: 144_000, sb: 4, eb: 8 },
    ],
  },
  "Lights.dat": { version: "4.0.0", basicEvents: [{ b: 5 }], basicEventsData: [{ t: 1 }] },
  "song.egg": "OggS",
});
