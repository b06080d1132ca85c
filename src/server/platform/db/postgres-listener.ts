import pg from 'pg'
import type { Listener, StopListening } from './database.ts'

const RETRY_MS = 1000
/** A connection that only listens would never notice that the other end has gone. */
const HEARTBEAT_MS = 20_000
const QUERY_TIMEOUT_MS = 5000
const GOODBYE_MS = 1000

/** Listens on a connection outside the pool, and makes a new one whenever that is lost. */
export async function listenOnPostgres(
  connection: pg.ClientConfig,
  channel: string,
  listener: Listener,
): Promise<StopListening> {
  let current: pg.Client | undefined
  let timer: NodeJS.Timeout | undefined

  function replace(lost: pg.Client): void {
    if (lost !== current) return
    current = undefined
    clearTimeout(timer)
    lost.connection.stream.destroy()
    timer = setTimeout(() => void connect(listener.onResume), RETRY_MS)
  }

  async function connect(onListening?: () => void): Promise<void> {
    const client = new pg.Client({ ...connection, query_timeout: QUERY_TIMEOUT_MS })
    current = client
    client.on('error', () => replace(client))
    client.on('notification', ({ payload = '' }) => listener.onMessage(payload))
    try {
      await client.connect()
      await client.query(`listen ${pg.escapeIdentifier(channel)}`)
    } catch {
      return replace(client)
    }
    if (client !== current) return
    timer = setInterval(() => void client.query('select 1').catch(() => replace(client)), HEARTBEAT_MS)
    onListening?.()
  }

  await connect()
  return async () => {
    const client = current
    current = undefined
    clearTimeout(timer)
    // A goodbye would wait for ever on a server that has gone.
    const cutOff = setTimeout(() => client?.connection.stream.destroy(), GOODBYE_MS)
    await client?.end()
    clearTimeout(cutOff)
  }
}
