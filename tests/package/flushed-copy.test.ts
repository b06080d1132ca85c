import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest'
import { MOMENTARILY } from '../../.ci/programs.mjs'
import { send } from '../../src/contract/client.ts'
import { acceptInvite, CONSOLE_HEADER, staffLogin } from '../../src/contract/console/shift.ts'
import { rowsOf } from '../../src/server/platform/db/database.ts'
import { openEmbedded, startPglite } from '../../src/server/platform/db/embedded.ts'
import { piecesIn, readCopy, sealManifest } from '../../src/server/platform/db/flushed-copy/copy.ts'
import { COPY_EVERY_MS } from '../../src/server/platform/db/flushed-copy/keep-copy.ts'
import { putEmptyClusterIn } from '../api/support/database.ts'
import { Run } from './support/run.ts'

const scratch = mkdtempSync(join(tmpdir(), 'etalase-copy-'))
const OWNER = { name: 'Rina', email: 'rina@rina.example', password: 'a long password' }
const STORE = 'rina.example  served\n'

/** As `init` left it. */
const stopped = join(scratch, 'stopped')
/** The same, after a server took the owner's sign-up and was killed. */
const killed = join(scratch, 'killed')
/** The file of the table of domains. */
let table: string

async function serve(folder: string) {
  const run = new Run(['serve'], { ETALASE_DATA: folder, ETALASE_LOG: 'warn' }, scratch, MOMENTARILY)
  const baseUrl = `${await run.printed(/serving at (\S+)/)}/api/en/console`
  return { run, api: { baseUrl, fetch, credentials: 'omit', headers: { [CONSOLE_HEADER]: '1' } } as const }
}

async function finish(folder: string, ...args: string[]) {
  const run = new Run(args, { ETALASE_DATA: folder }, scratch, MOMENTARILY)
  return { code: await run.exit, stdout: run.stdout, stderr: run.stderr }
}

function cloneOf(source: string, folder = mkdtempSync(join(scratch, 'data-'))) {
  cpSync(source, folder, { recursive: true, filter: (path) => !path.endsWith('.sock') })
  return folder
}

const manifestIn = (folder: string) => join(folder, 'flushed-copy/manifest')
const asideIn = (folder: string) => readdirSync(folder).filter((name) => name.startsWith('pgdata.damaged'))
const zero = (file: string) => writeFileSync(file, Buffer.alloc(statSync(file).size))

/** Makes the copy one from before the machine last started. */
function reboot(folder: string) {
  const { folder: _, ...manifest } = readCopy(join(folder, 'flushed-copy'))!
  writeFileSync(manifestIn(folder), sealManifest({ ...manifest, bootedAt: 0 }))
}

beforeAll(async () => {
  await putEmptyClusterIn(stopped)
  const init = await finish(stopped, 'init', '--domain', 'rina.example')
  const { run, api } = await serve(cloneOf(stopped, killed))
  await send(api, acceptInvite, { body: { token: /invite=(\S+)/.exec(init.stdout)![1]!, ...OWNER } })
  await run.stop('SIGKILL')

  const pglite = await startPglite({ dataDir: join(cloneOf(stopped), 'pgdata') })
  table = (await pglite.query<{ path: string }>("select pg_relation_filepath('store_domains') as path"))
    .rows[0]!.path
  await pglite.close()
})
afterEach(() => Run.killAll())
afterAll(() => rmSync(scratch, { recursive: true }))

test.each<[string, (dataDir: string) => void]>([
  ['a table is emptied', (dataDir) => truncateSync(join(dataDir, table))],
  ['a table is zeroed', (dataDir) => zero(join(dataDir, table))],
  ['its version file is lost', (dataDir) => rmSync(join(dataDir, 'PG_VERSION'))],
  ['its log is lost', (dataDir) => rmSync(join(dataDir, 'pg_wal'), { recursive: true })],
])('when %s, a command starts from the copy, says so, and keeps the folder', async (_, damage) => {
  const folder = cloneOf(stopped)
  damage(join(folder, 'pgdata'))
  const { stdout, stderr } = await finish(folder, 'domains')
  expect(stdout).toBe(STORE)
  expect(asideIn(folder)).toHaveLength(1)
  expect(stderr).toMatch(/^etalase: The database in .+ is damaged .+ flushed copy .+ kept as .+\n$/)
})

test('a lost folder is not taken for a new one, even beside the marker of a first start', async () => {
  const folder = cloneOf(stopped)
  rmSync(join(folder, 'pgdata'), { recursive: true })
  writeFileSync(join(folder, 'pgdata.unfinished'), '')
  expect((await finish(folder, 'domains')).stdout).toBe(STORE)
  expect(await finish(folder, 'domains')).toEqual({ code: 0, stdout: STORE, stderr: '' })
})

test('a folder that opens but is stale gives way to the copy', async () => {
  const folder = cloneOf(stopped)
  await finish(folder, 'domains', '--grant', 'toko.example')
  rmSync(join(folder, 'pgdata'), { recursive: true })
  cloneOf(join(stopped, 'pgdata'), join(folder, 'pgdata'))
  expect((await finish(folder, 'domains')).stdout).toContain('toko.example')
})

describe('after an unclean stop and a restart of the machine, what is newer than the copy is kept', () => {
  test.each([
    ['from a whole folder', () => {}, 0],
    ['from the log of a damaged one', (dataDir: string) => zero(join(dataDir, table)), 1],
  ])('%s', async (_, damage, keptAside) => {
    const folder = cloneOf(killed)
    reboot(folder)
    damage(join(folder, 'pgdata'))
    const { api } = await serve(folder)
    expect((await send(api, staffLogin, { body: OWNER })).data.name).toBe('Rina')
    expect(asideIn(folder)).toHaveLength(keptAside)
  })
})

test.each(['manifest', 'pieces'])(
  'with damage to the folder and to the copy’s %s, nothing starts or is removed',
  async (part) => {
    const folder = cloneOf(stopped)
    const [piece] = readCopy(join(folder, 'flushed-copy'))!.files[table]!.pieces
    truncateSync(part === 'manifest' ? manifestIn(folder) : join(folder, 'flushed-copy', piece!))
    rmSync(join(folder, 'pgdata/PG_VERSION'))
    const before = readdirSync(folder, { recursive: true })
    expect(await finish(folder, 'init')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('no flushed copy can replace it'),
    })
    expect(readdirSync(folder, { recursive: true })).toEqual(before)
  },
)

test('a damaged copy of a whole folder is mended', async () => {
  const folder = cloneOf(stopped)
  const piece = join(folder, 'flushed-copy', readCopy(join(folder, 'flushed-copy'))!.files[table]!.pieces[0]!)
  rmSync(piece)
  expect(await finish(folder, 'domains')).toEqual({ code: 0, stdout: STORE, stderr: '' })
  rmSync(join(folder, 'pgdata'), { recursive: true })
  expect((await finish(folder, 'domains')).stdout).toBe(STORE)
})

test('damage done under a running server does not reach the copy', async () => {
  const folder = cloneOf(stopped)
  const { run } = await serve(folder)
  truncateSync(join(folder, 'pgdata', table))
  await run.stop('SIGTERM')
  expect(run.stderr).toContain('Cannot bring the flushed copy up to date')
  expect((await finish(folder, 'domains')).stdout).toBe(STORE)
})

test('an open database is copied within a minute of a write, and left alone without one', async ({
  onTestFinished,
}) => {
  const folder = cloneOf(stopped)
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
  onTestFinished(() => void vi.useRealTimers())
  const db = await openEmbedded(folder)
  onTestFinished(() => db.close())
  const checkpoint = () => rowsOf(db, 'select checkpoint_lsn::text from pg_control_checkpoint()')
  const [first, manifest] = [await checkpoint(), readFileSync(manifestIn(folder), 'utf8')]
  await vi.advanceTimersByTimeAsync(COPY_EVERY_MS)
  expect(await checkpoint()).toEqual(first)

  await db.executeSql("update store_domains set domain = 'evening.example'")
  await vi.advanceTimersByTimeAsync(60_000)
  await expect
    .poll(() => readFileSync(manifestIn(folder), 'utf8') !== manifest, { timeout: 30_000 })
    .toBe(true)
  const afterCut = mkdtempSync(join(scratch, 'data-'))
  const copy = readCopy(join(folder, 'flushed-copy'))!
  for (const name of ['manifest', ...piecesIn(copy)])
    cpSync(join(copy.folder, name), join(afterCut, 'flushed-copy', name))
  expect((await finish(afterCut, 'domains')).stdout).toContain('evening.example')
})
