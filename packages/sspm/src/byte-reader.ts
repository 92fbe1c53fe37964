import { ChartError, type Limits, type ReadOptions } from "@rhythmkit/chart";
import { Diagnostics, decodeText, unexpected } from "@rhythmkit/chart/format";

/** What all the readers of one file share. */
interface Source {
  bytes: Uint8Array;
  view: DataView;
  options: ReadOptions;
  limits: Limits;
  warnings: Diagnostics;
  /** How many custom values, markers and marker values have been made. */
  values: number;
  layout: Layout;
}

/** Where parsing found the parts of a file, so that they can be changed where they lie. */
export interface Layout {
  /** The five blocks of version 2, in the order of their pointers. */
  blocks: { at: number; end: number }[];
  /** The offset of the first note of version 1, or of the first marker. */
  notes: number;
  /** The offset after each custom field. */
  fieldEnds: number[];
}

/** Reads little-endian values from one stretch of a file. Offsets count from the file's start. */
export class ByteReader {
  constructor(
    readonly source: Source,
    /** The stretch's name in messages, such as "the marker block". */
    readonly name: string,
    public at: number,
    readonly end: number,
  ) {}

  get where(): string {
    return `byte ${this.at}`;
  }

  get left(): number {
    return this.end - this.at;
  }

  /** The rest of this stretch, for a guess that leaves no trace on it and no warning. */
  trial(): ByteReader {
    const source = { ...this.source, warnings: new Diagnostics() };
    return new ByteReader(source, this.name, this.at, this.end);
  }

  /** Steps over `length` bytes and gives the offset of the first. */
  skip(length: number): number {
    if (length > this.left) {
      throw unexpected(`${length} more bytes in ${this.name}`, this.left, this.where, "truncated");
    }
    this.at += length;
    return this.at - length;
  }

  u8(): number {
    return this.source.view.getUint8(this.skip(1));
  }

  /** A byte that picks one of a few choices, numbered from 0. */
  choice(what: string, highest: number): number {
    const code = this.u8();
    if (code > highest)
      throw unexpected(`${what} from 0 to ${highest}`, code, `byte ${this.at - 1}`);
    return code;
  }

  u16(): number {
    return this.source.view.getUint16(this.skip(2), true);
  }

  u32(): number {
    return this.source.view.getUint32(this.skip(4), true);
  }

  u64(): bigint {
    return this.source.view.getBigUint64(this.skip(8), true);
  }

  f32(): number {
    return this.source.view.getFloat32(this.skip(4), true);
  }

  f64(): number {
    return this.source.view.getFloat64(this.skip(8), true);
  }

  /** A view, not a copy. */
  bytes(length: number): Uint8Array {
    return this.source.bytes.subarray(this.skip(length), this.at);
  }

  /** Without `length`, the text is preceded by its length as a u16. */
  text(length = this.u16()): string {
    const { where } = this;
    const inText = new Diagnostics();
    const text = decodeText(this.bytes(length), this.source.options, inText);
    for (const { code, message } of inText.list()) this.source.warnings.add(code, message, where);
    return text;
  }
}

/** Runs one guess at the layout of a damaged file. A limit that is passed stays an error. */
export function attempt<Result>(guess: () => Result): Result | undefined {
  try {
    return guess();
  } catch (error) {
    if (error instanceof ChartError && error.code !== "limit-exceeded") return undefined;
    throw error;
  }
}
