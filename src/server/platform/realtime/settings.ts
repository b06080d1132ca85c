/** Where hosted Pusher answers, and the limits of the server's own socket. A store has no say in them. */
export interface RealtimeSettings {
  /** In both, `{cluster}` stands for the store's. */
  pusherApiUrl: string
  pusherSocketUrl: string
  timeoutMs: number
  /** A socket that has been silent for this long is pinged, and has `pongMs` to answer. */
  idleMs: number
  pongMs: number
  /** How often a console's socket is pinged and its login checked. The console gives up after 40 s of silence. */
  boardHeartbeatMs: number
  /** In each server process. */
  socketsPerAddress: number
}

export const REALTIME_SETTINGS: RealtimeSettings = {
  pusherApiUrl: 'https://api-{cluster}.pusher.com',
  pusherSocketUrl: 'wss://ws-{cluster}.pusher.com',
  // Shutdown waits for a trigger that is under way.
  timeoutMs: 4000,
  idleMs: 120_000,
  pongMs: 30_000,
  boardHeartbeatMs: 15_000,
  // A whole café shares one address.
  socketsPerAddress: 200,
}
