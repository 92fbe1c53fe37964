import type { Diagnostic } from "@rhythmkit/chart";
import { h } from "./dom.ts";

const numbers = new Intl.NumberFormat("en");

export const whole = (value: number) => numbers.format(Math.round(value));

export const percent = (share: number) => `${(share * 100).toFixed(2)}%`;

export const counted = (count: number, noun: string) =>
  `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;

export function minutes(seconds: number): string {
  const total = Math.max(0, Math.round(seconds));
  return `${Math.floor(total / 60)}:${String(total % 60).padStart(2, "0")}`;
}

export const dotted = (...parts: (string | false | undefined)[]) =>
  parts.filter(Boolean).join(" · ");

/** A message without its advice to programmers. The page offers the same choices as menus. */
export const withoutOptions = (message: string) =>
  message.replace(/(; set|; give|, and) the \w+ option\b.*/, "");

export const diagnosticList = (diagnostics: Diagnostic[]) =>
  h(
    "ul",
    "diagnostics",
    diagnostics.map(({ message, where, count = 1 }) =>
      h(
        "li",
        {},
        withoutOptions(message),
        " ",
        h("small", {}, dotted(count > 1 && `${whole(count)} times`, where)),
      ),
    ),
  );
