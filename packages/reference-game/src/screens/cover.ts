import type { Entry } from "../library/entry.ts";
import { h } from "./dom.ts";

const addresses = new WeakMap<Blob, string>();

/** A song's own hue, or one picked by its title, so that each song looks like itself. */
export function hueOf({ hue, title }: Entry): number {
  const pick = [...title].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 97, 7) / 97;
  // From teal round to red: yellows and greens turn to mud when they are this dark.
  return hue ?? 0.45 + 0.55 * pick;
}

/** The song's picture, over its initial for when there is none that the browser can show. */
export function cover(entry: Entry): HTMLElement {
  const [initial] = entry.title.match(/[\p{L}\p{N}]/u) ?? ["♪"];
  const style = `--hue: ${hueOf(entry)}turn`;
  const element = h("span", { className: "cover", ariaHidden: "true", style }, initial);
  if (entry.cover) {
    const src = addresses.get(entry.cover) ?? URL.createObjectURL(entry.cover);
    addresses.set(entry.cover, src);
    const image = h("img", {
      alt: "",
      loading: "lazy" as const,
      src,
      onerror: () => image.remove(),
    });
    element.append(image);
  }
  return element;
}
