export type { Fetched, SongFile } from "./client/download.ts";
export { type JoinOptions, joinMatch } from "./client/join.ts";
export type { Connection, Dial, Ending } from "./client/link.ts";
export type { LiveRound } from "./client/live-round.ts";
export { Match, type MatchOptions } from "./client/match.ts";
export type { ShareSong } from "./client/upload.ts";
export { pickChart, rulesOf } from "./pick.ts";
export { createSecret, isRoomId } from "./protocol/ids.ts";
export {
  PROTOCOL_LIMITS,
  PROTOCOL_VERSION,
  RELAY_LIMITS,
  type RelayLimits,
  WAITS,
} from "./protocol/limits.ts";
export { parseClientMessage, parseRelayMessage } from "./protocol/parse.ts";
export {
  type ChartPick,
  type Claim,
  type ClientMessage,
  type Farewell,
  isOver,
  type Member,
  type Play,
  type Readiness,
  type RelayMessage,
  type RoomView,
  type Round,
  type SongRefusal,
} from "./protocol/types.ts";
export { Hub, type HubOptions, type Wire, type WireListener } from "./relay/hub.ts";
export { judgeRound, type Placing } from "./results.ts";
