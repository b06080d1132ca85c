/** The limits of the server's own socket. A store has no say in them. */
export interface RealtimeSettings {
  /** A socket that has been silent for this long is pinged, and has `pongMs` to answer. */
  idleMs: number
  pongMs: number
  /** How often a console's socket is pinged and its login checked. The console gives up after 40 s of silence. */
  boardHeartbeatMs: number
  /** In each server process. */
  socketsPerAddress: number
}

export const REALTIME_SETTINGS: RealtimeSettings = {
  idleMs: 120_000,
  pongMs: 30_000,
  boardHeartbeatMs: 15_000,
  // A whole café shares one address.
  socketsPerAddress: 200,
}
