export type { Batch, Place } from "./batch.ts";
export type { FormatInfo } from "./catalogue.ts";
export { type Converter, createConverter } from "./converter.ts";
export { editSongsWith } from "./edit/edit-songs.ts";
export type { EditedSong, EditOptions } from "./edit/types.ts";
export {
  type ReportLine,
  type ReportSection,
  reportOn,
  type SongReport,
  summarise,
} from "./report.ts";
export type { Failure, FileSource, Found, ScanOptions } from "./scan/types.ts";
export { pickCharts } from "./write/choose-charts.ts";
export type { Side, WriteSongOptions, WriteSongResult, WrittenSong } from "./write/types.ts";
