import type { Origin } from "@rhythmkit/chart";
import type { ScanOptions } from "@rhythmkit/convert";
import type { Settings } from "../storage/settings.ts";
import { h, select } from "./dom.ts";

export const ENCODINGS: [string, string][] = [
  ["shift_jis", "Japanese (Shift JIS)"],
  ["euc-kr", "Korean (EUC-KR)"],
  ["gbk", "Chinese (GBK)"],
  ["big5", "Chinese (Big5)"],
  ["windows-1252", "Western (Windows-1252)"],
  ["windows-1251", "Cyrillic (Windows-1251)"],
  ["ibm866", "Cyrillic (DOS)"],
];

export const ORIGINS: [Origin, string][] = [
  ["top-left", "Top left"],
  ["bottom-right", "Bottom right"],
];

const KEY_COUNTS = Array.from({ length: 21 }, (_, at): [string, string] => [
  `${at + 1}`,
  `${at + 1} keys`,
]);

/** The encoding in the settings is only for text that is not UTF-8. */
export const encodingFrom = ({ encoding }: Settings): ScanOptions =>
  encoding === "utf-8" ? {} : { fallbackEncoding: encoding };

/** A labelled menu whose first choice leaves the matter open. */
export function optionalSetting<Value extends string>(
  label: string,
  [unset, ...choices]: [string, ...[Value, string][]],
  chosen: string | undefined,
  onChange: (value: Value | undefined) => void,
): HTMLElement {
  const menu = select<Value | "">([["", unset], ...choices], chosen ?? "", (value) =>
    onChange(value || undefined),
  );
  return h("label", "setting", label, Object.assign(menu, { ariaLabel: label }));
}

/** Menus for what files may leave open. They change `options`. */
export function readingMenus(options: ScanOptions): HTMLElement[] {
  const { encoding, fallbackEncoding, nameEncoding, keys, origin } = options;
  return [
    optionalSetting(
      "Text that is not UTF-8",
      ["Not known", ...ENCODINGS],
      encoding ?? fallbackEncoding,
      (chosen) => Object.assign(options, { encoding: undefined, fallbackEncoding: chosen }),
    ),
    optionalSetting("Names in zips", ["As the text", ...ENCODINGS], nameEncoding, (chosen) => {
      options.nameEncoding = chosen;
    }),
    optionalSetting("Keys, if not stated", ["Guess", ...KEY_COUNTS], `${keys}`, (chosen) => {
      options.keys = chosen === undefined ? undefined : Number(chosen);
    }),
    optionalSetting("(0,0) in .txt maps", ["As usual", ...ORIGINS], origin, (chosen) => {
      options.origin = chosen;
    }),
  ];
}
