import { execFileSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { findOnPath, isProgram, isRoot } from './programs.mjs'

/** Debian keeps the server's programs off the PATH, in a folder for each version. */
const DEBIAN_VERSIONS = '/usr/lib/postgresql'

/** The folder of PostgreSQL's server programs, if they are installed. */
export function findPostgres() {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : []
  const debian = versions
    .toSorted((a, b) => Number(b) - Number(a))
    .map((version) => join(DEBIAN_VERSIONS, version, 'bin/initdb'))
  const initdb = findOnPath('initdb') ?? debian.find(isProgram)
  return initdb && dirname(realpathSync(initdb))
}

/**
 * Starts an empty cluster on a free loopback port and returns its address. It is stopped and deleted when this
 * process exits, or is told to.
 * @param {string} programs
 * @param {string} [fsync]
 */
export async function startThrowawayPostgres(programs, fsync) {
  return (await startPostgres(programs, fsync)).url
}

/**
 * The same, with its controls. `crash` leaves no time for a checkpoint, so `start` must then recover.
 * @param {string} programs
 */
export async function startPostgres(programs, fsync = 'off') {
  const port = await freePort()
  const password = randomUUID()
  const folder = mkdtempSync(join(tmpdir(), 'etalase-postgres-'))
  const data = join(folder, 'data')
  const owner = isRoot ? postgresAccount() : undefined
  /** @type {(program: string, ...args: string[]) => void} */
  const run = (program, ...args) =>
    void execFileSync(join(programs, program), ['--pgdata', data, ...args], {
      ...owner,
      cwd: folder,
      stdio: ['ignore', 'ignore', 'inherit'],
    })

  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories='' -c fsync=${fsync} -c max_connections=200`
  const start = () => run('pg_ctl', '--log=server.log', '--options', settings, '--wait', 'start')
  const crash = () => run('pg_ctl', '--mode=immediate', 'stop')
  const remove = () => {
    if (existsSync(join(data, 'postmaster.pid'))) crash()
    rmSync(folder, { recursive: true, force: true })
  }
  process.once('exit', remove)
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(1))

  if (owner) chownSync(folder, owner.uid, owner.gid)
  writeFileSync(join(folder, 'password'), password)
  const login = ['--username=postgres', '--pwfile=password', '--auth=scram-sha-256']
  run('initdb', ...login, '--encoding=UTF8', '--locale=C', '--no-sync')
  start()
  return { url: `postgres://postgres:${password}@127.0.0.1:${port}/postgres`, start, crash, remove }
}

/** PostgreSQL refuses to run as root. */
function postgresAccount() {
  /** @param {string} flag */
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }))
  return { uid: id('-u'), gid: id('-g') }
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address())
  await once(server.close(), 'close')
  return port
}
