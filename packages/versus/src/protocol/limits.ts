/** Rises whenever a client and a relay of different versions could misunderstand each other. */
export const PROTOCOL_VERSION = 1;

/** What the protocol itself fixes, so that every client can rely on it. */
export const PROTOCOL_LIMITS = {
  players: 8,
  nameLength: 24,
  /** Of a title, an artist, a chart's name or a file's. */
  textLength: 200,
  messageBytes: 160 * 1024,
  inputsPerMessage: 1000,
  /** Of one piece of a song, before base64. */
  pieceBytes: 96 * 1024,
  /** From the start of a round to its last verdict. */
  roundSeconds: 3600,
} as const;

/** How long each side waits, in milliseconds. */
export const WAITS = {
  /** Between signs of life. */
  beat: 1000,
  /** A link that is silent for this long is taken for dropped. */
  silence: 5000,
  /** A dropped player's seat is kept for this long, and their client tries for as long. */
  seat: 10_000,
  /** The last seat is kept longer: a phone sleeps the page while its owner sends the link round. */
  lastSeat: 120_000,
  /** From the host's `start` to the music. */
  countdown: 4000,
  /** For a result, after the round's last verdict was due. */
  result: 15_000,
  /** For the host's next piece of a song. */
  piece: 30_000,
} as const;

/** What one relay puts up with. */
export interface RelayLimits {
  rooms: number;
  /** For each connection, like `bytesPerSecond`. Ten seconds' worth may come at once. */
  messagesPerSecond: number;
  bytesPerSecond: number;
  /** A listener that falls further behind is dropped. */
  queuedBytes: number;
  inputsPerPlay: number;
  /** In all rooms together. Past it, the room that holds the most is closed. */
  heldInputs: number;
  /** The largest song that is passed on. 0 passes none. */
  songBytes: number;
  /** All the songs that one room may pass on in its life. */
  songBytesPerRoom: number;
}

/** The limits of a relay that is given no others. */
export const RELAY_LIMITS: Readonly<RelayLimits> = {
  rooms: 200,
  messagesPerSecond: 100,
  bytesPerSecond: 2 ** 20,
  queuedBytes: 2 * 2 ** 20,
  inputsPerPlay: 1_000_000,
  heldInputs: 20_000_000,
  songBytes: 128 * 2 ** 20,
  songBytesPerRoom: 4 * 2 ** 30,
};
