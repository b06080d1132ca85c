import { once } from 'node:events'
import { chmod, realpath, rm } from 'node:fs/promises'
import { connect, createServer, type Socket } from 'node:net'
import { join } from 'node:path'
import lockfile from 'proper-lockfile'
import { sha256 } from '../secrets/tokens.ts'
import { codeOf, SetupError } from '../setup-error.ts'

/** The shortest limit among the systems that Node runs on. */
const MAX_SOCKET_PATH_BYTES = 103

/** The shop waits while a caller is answered, so one that has stopped reading is dropped. */
const CALLER_PATIENCE_MS = 60_000

export interface FolderLock {
  onCaller: (answer: (caller: Socket) => void) => void
  release: () => Promise<void>
}

/**
 * Keeps other processes out of a folder until it is released. The lock is a listening socket,
 * because the system closes it however its holder dies. A process id can be reused, and a heartbeat stops
 * whenever the embedded database blocks the event loop.
 */
export async function lockFolder(folder: string): Promise<FolderLock> {
  const address = socketAddress(await realpath(folder))
  // Two newcomers must not both find a dead socket, and each replace the other's.
  const endTurn = await lockfile.lock(folder, {
    lockfilePath: join(folder, 'lock.turn'),
    stale: 2000,
    retries: { retries: 40, factor: 1, minTimeout: 100 },
  })
  try {
    const holder = await callFolderHolder(folder)
    if (holder) {
      holder.destroy()
      throw new SetupError(
        `The data folder ${folder} is in use by another etalase process. Stop that one, or set ETALASE_DATA to another folder.`,
      )
    }
    if (process.platform !== 'win32') await rm(address, { force: true })
    return await holdAt(address)
  } finally {
    await endTurn()
  }
}

async function holdAt(address: string): Promise<FolderLock> {
  let answer = (caller: Socket): void => void caller.destroy()
  const server = createServer({ allowHalfOpen: true }, (caller) => {
    // Unheard, the error of a caller that hangs up would end the process.
    caller.on('error', () => {})
    answer(caller.setTimeout(CALLER_PATIENCE_MS, () => caller.destroy()))
  })
  await once(server.listen(address).unref(), 'listening')
  // Whoever can call can take a backup.
  if (process.platform !== 'win32') await chmod(address, 0o600)
  return {
    onCaller: (given) => void (answer = given),
    async release() {
      await once(server.close(), 'close')
    },
  }
}

function socketAddress(folder: string): string {
  const name = `etalase-${sha256(folder).slice(0, 24)}`
  if (process.platform === 'win32') return `\\\\.\\pipe\\${name}`
  const inFolder = join(folder, 'lock.sock')
  return Buffer.byteLength(inFolder) <= MAX_SOCKET_PATH_BYTES ? inFolder : `/tmp/${name}.sock`
}

/** A connection to the process that holds the folder, if one does. */
export async function callFolderHolder(folder: string): Promise<Socket | null> {
  const socket = connect(socketAddress(await realpath(folder)))
  try {
    await once(socket, 'connect')
    return socket
  } catch (error) {
    if (['ENOENT', 'ECONNREFUSED', 'ENOTSOCK'].includes(codeOf(error) ?? '')) return null
    throw error
  }
}
