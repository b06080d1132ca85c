/** The limits of the server's own socket. */
export const REALTIME_SETTINGS = {
  /** A socket that has been silent for this long is pinged, and has `pongMs` to answer. */
  idleMs: 120_000,
  pongMs: 30_000,
  /** How often a console's socket is pinged and its login checked. The console gives up after 40 s of silence. */
  boardHeartbeatMs: 15_000,
  /** In each server process. A whole café shares one address. */
  socketsPerAddress: 200,
}
export type RealtimeSettings = typeof REALTIME_SETTINGS
