import { once } from 'node:events'
import { realpath, rm } from 'node:fs/promises'
import { connect, createServer } from 'node:net'
import { join } from 'node:path'
import lockfile from 'proper-lockfile'
import { codeOf, SetupError } from '../setup-error.ts'
import { sha256 } from '../tokens.ts'

/** The shortest limit among the systems that Node runs on. */
const MAX_SOCKET_PATH_BYTES = 103

/**
 * Keeps other processes out of a folder until the returned function is called. The lock is a listening socket,
 * because the system closes it however its holder dies. A process id can be reused, and a heartbeat stops
 * whenever the embedded database blocks the event loop.
 */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const address = socketAddress(await realpath(folder))
  // Two newcomers must not both find a dead socket, and each replace the other's.
  const endTurn = await lockfile.lock(folder, {
    lockfilePath: join(folder, 'lock.turn'),
    stale: 2000,
    retries: { retries: 40, factor: 1, minTimeout: 100 },
  })
  try {
    if (await isListening(address)) {
      throw new SetupError(
        `The data folder ${folder} is in use by another etalase process. Stop that one, or set ETALASE_DATA to another folder.`,
      )
    }
    if (process.platform !== 'win32') await rm(address, { force: true })
    const server = createServer((socket) => socket.destroy())
    await once(server.listen(address).unref(), 'listening')
    return async () => {
      await once(server.close(), 'close')
    }
  } finally {
    await endTurn()
  }
}

function socketAddress(folder: string): string {
  const name = `etalase-${sha256(folder).slice(0, 24)}`
  if (process.platform === 'win32') return `\\\\.\\pipe\\${name}`
  const inFolder = join(folder, 'lock.sock')
  return Buffer.byteLength(inFolder) <= MAX_SOCKET_PATH_BYTES ? inFolder : `/tmp/${name}.sock`
}

async function isListening(address: string): Promise<boolean> {
  const socket = connect(address)
  try {
    await once(socket, 'connect')
    return true
  } catch (error) {
    if (['ENOENT', 'ECONNREFUSED', 'ENOTSOCK'].includes(codeOf(error) ?? '')) return false
    throw error
  } finally {
    socket.destroy()
  }
}
