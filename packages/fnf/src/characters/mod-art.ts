import { ChartError, mediaType } from "@rhythmkit/chart";
import {
  type Diagnostics,
  describeValue,
  type Folder,
  foldName,
  type ReaderOptions,
} from "@rhythmkit/chart/format";
import { indexOf, type PathIndex } from "../files/path-index.ts";
import { parseSparrowAtlas } from "./atlas.ts";
import { type FnfCharacter, parseFnfCharacter } from "./character.ts";
import type { SpriteSheet } from "./sprite.ts";

/** The art of the mod that holds one chart. Whatever is wrong with it is only a warning. */
export class ModArt {
  /** The pictures loaded so far, by their path within the mod. */
  readonly pictures = new Map<string, Uint8Array>();
  readonly #sheets = new Map<string, SpriteSheet | undefined>();
  readonly #index: PathIndex;

  constructor(
    readonly chart: string,
    readonly folder: Folder,
    readonly options: ReaderOptions,
    readonly warnings: Diagnostics,
  ) {
    this.#index = indexOf(folder.allPaths);
  }

  find(...paths: string[]): string | undefined {
    return this.#index.findInMod(this.chart, ...paths);
  }

  /** @throws ChartError for a file that is there but is no character. */
  character(id: string): FnfCharacter | undefined {
    const fileName = this.find(`characters/${id}.json`, `data/characters/${id}.json`);
    const bytes = this.folder.load(fileName);
    return bytes && parseFnfCharacter(bytes, { ...this.options, fileName });
  }

  /** Loads the first of these pictures that the mod has, and gives its name. */
  picture(...paths: string[]): string | undefined {
    const name = paths.find((path) => this.find(path));
    if (name === undefined || this.pictures.has(name)) return name;
    return this.orWarn(name, () => {
      const bytes = this.folder.load(this.find(name), "binaryBytes");
      if (!bytes || !mediaType(bytes)) throw new ChartError("wrong-format", "Expected a picture");
      this.pictures.set(name, bytes);
      return name;
    });
  }

  /** The sheet under `images/` with this name, which lacks an extension. */
  sheet(image: string): SpriteSheet | undefined {
    const key = foldName(image);
    if (!this.#sheets.has(key)) this.#sheets.set(key, this.#loadSheet(`images/${image}`));
    return this.#sheets.get(key);
  }

  #loadSheet(stem: string): SpriteSheet | undefined {
    const xml = this.find(`${stem}.xml`);
    if (!xml && this.find(`${stem}/Animation.json`))
      return this.unsupported("an Animate atlas", stem);
    if (!xml && this.find(`${stem}.txt`, `${stem}.json`))
      return this.unsupported("another kind of atlas", stem);
    if (!xml) return this.missing(`${stem}.xml`);
    if (!this.find(`${stem}.png`)) return this.missing(`${stem}.png`);
    const atlas = this.orWarn(xml, () =>
      parseSparrowAtlas(this.folder.load(xml) ?? "", this.options),
    );
    const file = atlas && this.picture(`${stem}.png`);
    return file ? { file, atlas } : undefined;
  }

  missing(name: string): undefined {
    this.warnings.add(
      "missing-art",
      "The mod lacks some of its characters' art",
      describeValue(name),
    );
  }

  unsupported(what: string, name: string): undefined {
    const message = `Only Psych, V-Slice and pygame characters on Sparrow sheets are drawn, not ${what}`;
    this.warnings.add("unsupported-art", message, describeValue(name));
  }

  orWarn<Result>(name: string, load: () => Result): Result | undefined {
    try {
      return load();
    } catch (error) {
      if (!(error instanceof ChartError)) throw error;
      const message = `A character's art could not be read: ${error.message}`;
      this.warnings.add("unreadable-art", message, describeValue(name));
      return undefined;
    }
  }
}
