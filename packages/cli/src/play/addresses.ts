import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";

export const LOOPBACK = "127.0.0.1";

const isEveryAddress = (address: string) => address === "0.0.0.0" || address === "::";

export const isLoopback = (address: string) => /^((::ffff:)?127\.|::1$)/.test(address);

export const describeAddress = (address: string) =>
  isEveryAddress(address) ? "every network that this computer is on" : address;

/** Where to open a server: first from this computer, and then from others where that differs. */
export function urlsOf(
  { address, port }: AddressInfo,
  interfaces = networkInterfaces,
): [string, ...string[]] {
  const urlOf = (host: string) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
  if (!isEveryAddress(address)) return [urlOf(address)];
  const outward = Object.values(interfaces())
    .flatMap((each = []) => each)
    .filter(({ internal, family }) => !internal && family === "IPv4")
    .map((each) => each.address);
  // The first goes into the page's invitation, and a home network is likelier than a container's.
  const isHome = (host: string) => Number(host.startsWith("192.168."));
  return [urlOf(LOOPBACK), ...outward.sort((a, b) => isHome(b) - isHome(a)).map(urlOf)];
}
