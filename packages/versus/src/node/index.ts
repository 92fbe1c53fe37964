export { createRelay, type Relay } from "./relay.ts";
export { type RelayServer, type RelayServerOptions, startRelay } from "./server.ts";
