import { ChartError, type Field, type Song } from "@rhythmkit/chart";
import {
  describeValue,
  type Format,
  fileExtension,
  type SongReader,
  type SongWriter,
  unexpected,
} from "@rhythmkit/chart/format";

/** What a menu or a help page shows for a format. */
export interface FormatInfo<Id extends string = string> {
  id: Id;
  label: string;
  /** The kind of chart that it holds, or its own kind if it holds both. */
  field: Field;
  /** The lane counts that its game plays; none for a grid format. */
  lanes: readonly number[];
  /** False when each file is a whole song, audio included, that goes straight into a library. */
  needsFolder: boolean;
  /** Whether its game keeps only one song for each id. */
  keyedById: boolean;
  /** A sentence that says where the output goes for the game to find it. */
  destination?: string;
}

/** Too many things end in these for the name to promise anything. */
const COMMON_EXTENSIONS = ["json", "txt"];

/** One converter's formats, and the ways to look them up. */
export class Catalogue {
  readonly readers: readonly SongReader[];
  readonly writers: readonly SongWriter[];
  readonly readable: readonly Format[];
  readonly #zipExtensions: ReadonlySet<string>;

  constructor(readers: readonly SongReader[], writers: readonly SongWriter[]) {
    this.readers = readers;
    this.writers = writers;
    this.readable = [
      ...new Set(readers.flatMap(({ format, archive }) => [format, archive?.format ?? format])),
    ];
    this.#zipExtensions = new Set([
      "zip",
      ...readers.flatMap(({ archive }) => archive?.extensions ?? []),
    ]);
    const ids = writers.map(({ format }) => format.id);
    const repeated = ids.find((id, index) => ids.indexOf(id) !== index);
    if (repeated) throw unexpected("one writer for each id", repeated, "writers", "invalid-option");
  }

  writable(): FormatInfo[] {
    return this.writers.map(
      ({ format, selfContained = false, keyedById = false, destination }) => ({
        id: format.id,
        label: format.label,
        field: format.fields[0],
        lanes: format.lanes ?? [],
        needsFolder: !selfContained,
        keyedById,
        ...(destination && { destination }),
      }),
    );
  }

  extensions(): string[] {
    return [
      ...new Set([
        ...this.readable.flatMap(({ extensions }) => extensions),
        ...this.#zipExtensions,
      ]),
    ];
  }

  /** The readers whose format a file's name promises. */
  claiming(path: string): SongReader[] {
    const extension = fileExtension(path);
    const isTelling = !COMMON_EXTENSIONS.includes(extension) && !this.#zipExtensions.has(extension);
    return this.readers.filter((reader) =>
      reader.claims
        ? reader.claims(path)
        : isTelling && reader.format.extensions.includes(extension),
    );
  }

  promisesZip(path: string): boolean {
    return this.#zipExtensions.has(fileExtension(path));
  }

  /** The format that a song was read from, if it is one of these. */
  sourceOf({ source }: Song): Format | undefined {
    const formats = [...this.readable, ...this.writers.map(({ format }) => format)];
    return formats.find(({ id }) => id === source?.format);
  }

  /** Whether a format's game keeps one song for each id, so that its songs' ids already differ. */
  keepsIds({ id }: Format): boolean {
    return this.writers.some(({ format, keyedById }) => format.id === id && keyedById);
  }

  /** @throws ChartError for a format that is unknown or read only. */
  writer(id: string): SongWriter {
    const writer = this.writers.find(({ format }) => format.id === id);
    if (writer) return writer;
    const ids = this.writers.map(({ format }) => format.id).join(", ");
    if (this.readable.some((format) => format.id === id)) {
      const message = `The format ${describeValue(id)} is read only; write one of ${ids}`;
      throw new ChartError("invalid-option", message, "format");
    }
    throw unexpected(`one of ${ids}`, id, "format", "invalid-option");
  }
}
