export {
  animationFrames,
  parseSparrowAtlas,
  type SparrowAtlas,
  type SparrowFrame,
} from "./characters/atlas.ts";
export { type FnfAnimation, type FnfCharacter, parseFnfCharacter } from "./characters/character.ts";
export { type PygameSpriteOptions, pygameSprite } from "./characters/pygame.ts";
export { fnfSprite, type SpriteSheet } from "./characters/sprite.ts";
export type {
  AnyFnfDocument,
  FnfCodenameChart,
  FnfDocument,
  FnfPsychV2Song,
  FnfSection,
  FnfSong,
  FnfStrumLine,
  FnfVSliceChart,
  FnfVSliceNote,
} from "./document.ts";
export { type FnfEvent, fnfEvents } from "./extra.ts";
export { fnfFileKind } from "./file-kind.ts";
export { type FnfFiles, findFnfFiles } from "./files/find-files.ts";
export { fnfChartFileName, fnfSlug } from "./files/names.ts";
export { parseFnf } from "./parse.ts";
export { type ReadFnfOptions, readFnf } from "./read.ts";
export { serializeFnf } from "./serialize.ts";
export { type WriteFnfOptions, writeFnf } from "./write.ts";
