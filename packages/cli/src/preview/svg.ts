import { printable } from "@rhythmkit/chart";

export const PAGE = { width: 1200, left: 76, right: 1164 };

export const COLOURS = {
  ink: "#1c2430",
  faint: "#667085",
  rule: "#dde2ea",
  panel: "#f5f7fa",
  tap: "#2563eb",
  hold: "#0d9467",
  roll: "#d97706",
  mine: "#dc2626",
  lift: "#9333ea",
  fake: "#a5adba",
  click: "#ea580c",
};

type Attributes = Record<string, string | number>;

/** Tenths of a pixel keep the file small. */
function pixels(value: number): number {
  return Math.round(value * 10) / 10;
}

/** An element. Attributes and content must be our own; a song's words go through `label`. */
export function element(name: string, attributes: Attributes, content?: string): string {
  const pairs = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === "number" ? pixels(value) : value}"`,
  );
  const start = `<${name}${pairs.join("")}`;
  return content === undefined ? `${start}/>` : `${start}>${content}</${name}>`;
}

/** Makes any text safe inside XML, which also forbids lone surrogates and two non-characters. */
export function escapeText(text: string): string {
  return printable(text)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, "\ufffd")
    .replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Small grey text, unless `attributes` say otherwise. */
export function label(x: number, y: number, text: string, attributes: Attributes = {}): string {
  return element("text", { x, y, fill: COLOURS.faint, ...attributes }, escapeText(text));
}

export function rule(x1: number, y1: number, x2: number, y2: number): string {
  return element("line", { x1, y1, x2, y2, stroke: COLOURS.rule });
}

/** A line through points. */
export function trail(points: [number, number][], attributes: Attributes): string {
  const list = points.map(([x, y]) => `${pixels(x)},${pixels(y)}`).join(" ");
  return element("polyline", { points: list, fill: "none", ...attributes });
}

/** The smallest round number, of seconds or of anything else, that is at least `least`. */
export function roundStep(least: number): number {
  const steps = [1, 2, 5, 10, 15, 20, 30, 60, 120, 300, 600];
  return steps.find((step) => step >= least) ?? Math.ceil(least / 600) * 600;
}
