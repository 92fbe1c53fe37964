import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { type Bytes, ChartError } from "@rhythmkit/chart";
import { toBytes, unexpected } from "@rhythmkit/chart/format";
import { MAX_INPUTS } from "../inputs.ts";
import { ByteReader, ByteWriter, damaged } from "./bytes.ts";
import { MAX_BYTES_PER_INPUT, packInputs, unpackInputs } from "./input-stream.ts";
import type { DecodeReplayOptions, Replay, ReplayHeader } from "./types.ts";

const SIGNATURE = "RKRP";
/** Version 2 adds the rate. A play at the normal rate is stored as 1, which every release reads. */
const NEWEST_VERSION = 2;
const RATE_STEPS = 1000;
const HASH_BYTES = 32;
const CHECKSUM_BYTES = 8;
const MAX_LIST = 128;
const MAX_HEADER_BYTES = 65_536;

/** A file is padded to a byte for this many inputs, so a small one never makes much work. */
const INPUTS_PER_BYTE = 8;

/** A replay whose inputs are unpacked only on demand, once it is known to be worth it. */
export interface SealedReplay {
  header: ReplayHeader;
  unpack(): Replay["inputs"];
}

const checksum = (bytes: Uint8Array) => sha256(bytes).subarray(0, CHECKSUM_BYTES);
const paddingFor = (count: number, packedLength: number) =>
  Math.max(Math.ceil(count / INPUTS_PER_BYTE) - packedLength, 0);

/** Lays a replay out as a file. Its inputs must have been checked. */
export function writeReplay(
  replay: Omit<Required<Replay>, "version" | "inputs">,
  inputs: Readonly<Replay["inputs"]>,
): Uint8Array<ArrayBuffer> {
  const { modifiers, rate, claimed } = replay;
  const version = rate === 1 ? 1 : 2;
  const file = new ByteWriter();
  for (const letter of SIGNATURE) file.byte(letter.charCodeAt(0));
  file.byte(version);
  file.bytes(hexToBytes(replay.playHash));
  file.text(replay.ruleset);
  file.unsigned(replay.revision);
  file.unsigned(modifiers.length);
  for (const name of modifiers) file.text(name);
  file.unsigned(Number(replay.touch));
  if (version >= 2) file.unsigned(Math.round(rate * RATE_STEPS));

  file.double(claimed.score);
  file.double(claimed.accuracy);
  file.text(claimed.rank);
  file.unsigned(claimed.maxCombo);
  file.unsigned(Number(claimed.failed));
  file.unsigned(Object.keys(claimed.counts).length);
  for (const [grade, count] of Object.entries(claimed.counts)) {
    file.text(grade);
    file.unsigned(count);
  }

  const { size, packed } = packInputs(inputs);
  file.unsigned(inputs.length);
  file.unsigned(size);
  file.unsigned(packed.length);
  file.bytes(packed);
  file.bytes(new Uint8Array(paddingFor(inputs.length, packed.length)));
  file.bytes(checksum(file.written()));
  return file.written().slice();
}

/** The `maxInputs` option, checked. */
export function inputLimit(options?: DecodeReplayOptions): number {
  const limit = options?.maxInputs ?? MAX_INPUTS;
  if (typeof limit === "number" && limit >= 0) return limit;
  throw unexpected("0 or more", limit, "maxInputs", "invalid-option");
}

/** Reads all of a file but its inputs. */
export function openReplay(bytes: Bytes, maxInputs: number): SealedReplay {
  const file = new ByteReader(checkEnvelope(toBytes(bytes), maxInputs), "the replay");
  const list = <Item>(read: () => Item) => Array.from({ length: file.unsigned(MAX_LIST) }, read);
  file.bytes(SIGNATURE.length);
  const version = file.byte();
  const header = {
    version,
    playHash: bytesToHex(file.bytes(HASH_BYTES)),
    ruleset: file.text(),
    revision: file.unsigned(),
    modifiers: list(() => file.text()),
    touch: file.unsigned(1) === 1,
    rate: version >= 2 ? file.unsigned() / RATE_STEPS : 1,
    claimed: {
      score: file.double(),
      accuracy: file.double(),
      rank: file.text(),
      maxCombo: file.unsigned(),
      failed: file.unsigned(1) === 1,
      counts: Object.fromEntries(list(() => [file.text(), file.unsigned()] as const)),
    },
  };

  const count = file.unsigned();
  if (count > maxInputs) {
    throw new ChartError("limit-exceeded", `Expected at most ${maxInputs} inputs, got ${count}`);
  }
  const size = file.unsigned(count * MAX_BYTES_PER_INPUT);
  const packed = file.bytes(file.unsigned());
  const padding = paddingFor(count, packed.length);
  if (file.remaining !== padding) throw file.fault(`${padding} bytes of padding`, file.remaining);
  return {
    header: { ...header, inputCount: count },
    unpack: () => unpackInputs(packed, size, count),
  };
}

/** Returns the file without its checksum. */
function checkEnvelope(bytes: Uint8Array, maxInputs: number): Uint8Array {
  const start = String.fromCharCode(...bytes.subarray(0, SIGNATURE.length));
  if (start !== SIGNATURE) {
    throw unexpected(`a replay, which starts with "${SIGNATURE}"`, start, "byte 0", "wrong-format");
  }
  const version = bytes[SIGNATURE.length] ?? 0;
  if (version > NEWEST_VERSION) {
    const message = `Expected a replay of version ${NEWEST_VERSION} or below, got the newer version ${version}; update rhythmkit to read it`;
    throw new ChartError("unsupported-version", message);
  }
  const maxBytes = MAX_HEADER_BYTES + maxInputs * (MAX_BYTES_PER_INPUT + 1);
  if (bytes.length > maxBytes) {
    const message = `Expected a replay of at most ${maxBytes} bytes, got ${bytes.length}`;
    throw new ChartError("limit-exceeded", message);
  }
  const content = bytes.subarray(0, -CHECKSUM_BYTES);
  const isIntact = checksum(content).every((byte, at) => byte === bytes[content.length + at]);
  if (!isIntact || version === 0) {
    throw damaged("a replay that matches its checksum", "one that was cut off or altered");
  }
  return content;
}
