/** What one device, or one address, may ask of a table. docs/devices.md states them. */
export const LIMITS = {
  connections: 256,
  /** A browser opens about six for the page, and one for the game. */
  connectionsPerAddress: 64,
  /** For files and new sockets, from one address. */
  requests: { burst: 600, perSecond: 100 },
  /** For a request's head, and for a socket's first message. */
  helloMs: 5000,
  messageBytes: 4096,
  /** Calls and pings. */
  messages: { burst: 100, perSecond: 20 },
  /** Waiting for a device that does not read. */
  unreadBytes: 2_000_000,
  /** A device that answers no ping for this long is dropped. */
  silenceMs: 10_000,
  /** Wrong codes, from one address and from all together. */
  tries: { burst: 5, perSecond: 5 / 60 },
  allTries: { burst: 20, perSecond: 20 / 60 },
  /** After this, a code is replaced. */
  codeMs: 5 * 60_000,
};
