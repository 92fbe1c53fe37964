export type { Files } from "./file-source.ts";

/**
 * The slow work, which runs off the page's thread. Each job gives its results one at a time, and is
 * loaded when it is asked for, so that the formats and codecs wait until someone needs them.
 */
export const JOBS = {
  synthesise: async () => (await import("./synthesise.ts")).synthesise,
  describe: async () => (await import("./describe-stored.ts")).describeStored,
  import: async () => (await import("./import.ts")).importFiles,
  readNames: async () => (await import("./import.ts")).readNames,
  formats: async () => (await import("./convert.ts")).listFormats,
  export: async () => (await import("./convert.ts")).exportSong,
  share: async () => (await import("./share.ts")).shareSong,
  convert: async () => (await import("./convert.ts")).convertPack,
};
