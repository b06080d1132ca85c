import { type AddressInfo, isIPv6 } from 'node:net'
import type { FastifyInstance } from 'fastify'
import { codeOf, reasonOf, SetupError } from '../../platform/setup-error.ts'

/** How long requests under way may take to finish before their connections are cut. */
const DRAIN_MS = 5000

/** Returns the port, which the system chooses when asked for 0. */
export async function listen(app: FastifyInstance, host: string, port: number): Promise<number> {
  try {
    await app.listen({ host, port })
  } catch (error) {
    throw new SetupError(
      codeOf(error) === 'EADDRINUSE'
        ? `Port ${port} is already in use. Stop what is using it, or set PORT to another.`
        : `Cannot listen on ${host} (HOST), port ${port} (PORT): ${reasonOf(error)}.`,
    )
  }
  return (app.server.address() as AddressInfo).port
}

/** Where a browser on this machine finds a port. */
export function localUrl(host: string, port: number): string {
  if (['127.0.0.1', '0.0.0.0', '::'].includes(host)) return `http://localhost:${port}`
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`
}

/** Later signals are swallowed: under `npm start`, one Ctrl-C arrives twice. */
export function stopRequested(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve())
  })
}

export async function drain(app: FastifyInstance): Promise<void> {
  const cutOff = setTimeout(() => app.server.closeAllConnections(), DRAIN_MS)
  await app.close()
  clearTimeout(cutOff)
}
