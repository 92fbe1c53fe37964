export { Diagnostics } from "../diagnostics.ts";
export { describeValue, unexpected } from "../error.ts";
export { checkLimit, resolveLimits } from "../limits.ts";
export {
  afterId3,
  findMp3Frame,
  type Mp3Frame,
  type Mp3Start,
  mp3FrameAt,
  readMp3Start,
} from "../mp3.ts";
export { audioDelay } from "./audio-delay.ts";
export { toBytes } from "./bytes.ts";
export {
  assetOf,
  assetsOf,
  checkAuthors,
  checkIsChart,
  checkSong,
  checkSongLists,
  checkText,
  checkTimingLists,
  extraOf,
} from "./checks.ts";
export { type EditMapping, editMapping } from "./edit-mapping.ts";
export { type Feature, type FormatSupport, featureNames, reportUnsupported } from "./features.ts";
export {
  baseName,
  fileExtension,
  fileStem,
  folderOf,
  foldName,
  mediaKind,
  numberedFileName,
  numberedName,
  safeFileName,
} from "./file-names.ts";
export type { Format, Media } from "./format.ts";
export { groupBy } from "./group-by.ts";
export { checkShape, isJsonObject, type JsonObject, parseJson, unknownEntries } from "./json.ts";
export { inFile, parseJsonFile } from "./json-file.ts";
export { Losses } from "./losses.ts";
export {
  asciiName,
  gatherMapSet,
  groupMapSet,
  newAudioName,
  type OwnFields,
  readMapSet,
  romanised,
  settingOf,
} from "./map-set.ts";
export { missingFiles, reportMissing } from "./missing-files.ts";
export { clamp, tidy, wholeMs } from "./numbers.ts";
export { type JsonChange, patchJson } from "./patch-json.ts";
export { patchText, type Splice } from "./patch-text.ts";
export { plainNotes } from "./plain-notes.ts";
export { isTimingOf, pointsFromTiming } from "./points-from-timing.ts";
export { readTogether } from "./read-together.ts";
export type * from "./reader.ts";
export type * from "./song-edit.ts";
export { chartFileName, extensionFor, SongFolder } from "./song-folder.ts";
export { decodeText, encodeText, isUtf8, lineAt } from "./text.ts";
export {
  checkPointCount,
  mainTempo,
  type ScrollPoint,
  type TempoPoint,
  type TimingPoints,
  timingFromPoints,
} from "./timing-from-points.ts";
export { UniqueNames } from "./unique-names.ts";
export { audioFiles, reportUnplayableAudio } from "./unplayable-audio.ts";
export type * from "./writer.ts";
export { chartsToWrite, oneChartToWrite } from "./writing.ts";
