// The relay of versus.ts has a process to itself, so that its memory and time are its own.
import { startRelay } from "../packages/versus/dist/node.js";

const relay = await startRelay({ port: 0 });
process.on("message", () => {
  const { user, system } = process.cpuUsage();
  process.send({ url: relay.url, rss: process.memoryUsage.rss(), cpu: (user + system) / 1e6 });
});
process.on("disconnect", () => relay.close());
process.send("listening");
