import type { WebSocket } from '@fastify/websocket'

/** Does not wait for the client's goodbye, which a phone out of signal never sends. */
export function hangUp(socket: WebSocket, code: number, reason: string): void {
  socket.close(code, reason)
  socket.terminate()
}
