// Released at the root, and now at home in `@rhythmkit/chart/format`.
export { Diagnostics } from "./diagnostics.ts";
export { describeValue, unexpected } from "./error.ts";
export { type Feature, type FormatSupport, reportUnsupported } from "./format/features.ts";
export { baseName, fileExtension, fileStem, foldName, safeFileName } from "./format/file-names.ts";
export {
  checkShape,
  isJsonObject,
  type JsonObject,
  parseJson,
  unknownEntries,
} from "./format/json.ts";
export { decodeText, encodeText, lineAt } from "./format/text.ts";
export { UniqueNames } from "./format/unique-names.ts";
export { chartsToWrite, oneChartToWrite } from "./format/writing.ts";
export { checkLimit, resolveLimits } from "./limits.ts";
