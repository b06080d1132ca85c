import { type ChildProcess, execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cp, mkdtemp, rm } from 'node:fs/promises'
import { type AddressInfo, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { THRIFTILY } from '../../../.ci/programs.mjs'
import { startPglite } from '../../../src/server/platform/db/embedded.ts'
import {
  createOnPostgres,
  postgresUrl,
  putEmptyClusterIn,
  type TestDatabase,
} from '../../api/support/database.ts'

const CLI = [...THRIFTILY, resolve('dist/server/cli.js')]

async function isFree(port: number) {
  const probe = createServer().listen(port, '127.0.0.1')
  try {
    await once(probe, 'listening')
    const { port: bound } = probe.address() as AddressInfo
    await new Promise((done) => probe.close(done))
    return bound === port
  } catch {
    return false
  }
}

/** Below the range that the system hands out by itself, so that nothing takes the pair during a restart. */
async function freePortPair() {
  for (;;) {
    const port = 20_000 + 2 * Math.floor(Math.random() * 5000)
    if ((await isFree(port)) && (await isFree(port + 1))) return port
  }
}

/** The built `etalase demo`, on its own ports and its own data: on PostgreSQL if the run has one, else embedded. */
export class DemoServer {
  #process?: ChildProcess
  #port = 0
  #data = ''
  #postgres?: TestDatabase
  #variables: Record<string, string> = {}

  get shop() {
    return `http://localhost:${this.#port}`
  }

  get site() {
    return `http://localhost:${this.#port + 1}`
  }

  get isEmbedded() {
    return !this.#postgres
  }

  /** With a copy of the seeded demo. */
  static async create(variables?: Record<string, string>) {
    const seeded = process.env.SEEDED_DEMO!
    if (postgresUrl) return DemoServer.#onPostgres(postgresUrl, variables, seeded)
    const server = await DemoServer.createEmbedded(variables)
    await cp(join(seeded, 'pgdata'), join(server.#data, 'pgdata'), { recursive: true })
    return server
  }

  static async createEmpty(variables?: Record<string, string>, isEmbedded = false) {
    if (postgresUrl && !isEmbedded) return DemoServer.#onPostgres(postgresUrl, variables)
    const server = await DemoServer.createEmbedded(variables)
    await putEmptyClusterIn(server.#data)
    return server
  }

  static async #onPostgres(serverUrl: string, variables?: Record<string, string>, templateUrl?: string) {
    const server = await DemoServer.createEmbedded(variables)
    server.#postgres = await createOnPostgres(serverUrl, templateUrl)
    return server
  }

  /** With an empty data folder, as on a merchant's first day. */
  static async createEmbedded(variables: Record<string, string> = {}) {
    const server = new DemoServer()
    server.#variables = variables
    server.#port = await freePortPair()
    server.#data = await mkdtemp(join(tmpdir(), 'etalase-browser-'))
    return server
  }

  environment() {
    return {
      PATH: process.env.PATH,
      PORT: String(this.#port),
      ETALASE_DATA: this.#data,
      DATABASE_URL: this.#postgres?.url ?? undefined,
      ...this.#variables,
    }
  }

  /** For commands that need the data folder to themselves. */
  async run(...args: string[]) {
    return (await promisify(execFile)(process.execPath, [...CLI, ...args], { env: this.environment() }))
      .stdout
  }

  async start(command: 'demo' | 'serve' = 'demo') {
    const child = spawn(process.execPath, [...CLI, command], { env: this.environment() })
    this.#process = child
    const address = command === 'demo' ? this.site : (this.#variables.PUBLIC_URL ?? this.shop)
    let output = ''
    await new Promise<void>((ready, fail) => {
      child.stderr.on('data', (chunk) => (output += chunk))
      child.stdout.on('data', (chunk) => {
        output += chunk
        if (output.includes(address)) ready()
      })
      child.on('exit', () => fail(new Error(`The demo stopped:\n${output}`)))
    })
  }

  async stop() {
    const child = this.#process
    this.#process = undefined
    if (!child || child.exitCode !== null) return
    child.kill()
    await once(child, 'exit')
  }

  /** From its next start, the server's clock runs on from this moment. */
  setClock(moment: string) {
    const shift = `const now=Date.now,by=${Date.parse(moment)}-now();Date.now=()=>now()+by`
    this.#variables.NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(shift)}`
  }

  /** Only while it is stopped. */
  async changeData(sql: string) {
    if (this.#postgres) {
      const db = await this.#postgres.connect()
      await db.executeSql(sql).finally(() => db.close())
      return
    }
    const database = await startPglite({ dataDir: join(this.#data, 'pgdata') })
    await database.exec(sql).finally(() => database.close())
    // Under a shifted clock, the server would take this change for one that a power cut interrupted.
    await rm(join(this.#data, 'flushed-copy'), { recursive: true, force: true })
  }

  async dispose() {
    await this.stop()
    await this.#postgres?.drop()
    await rm(this.#data, { recursive: true, force: true })
  }

  async get(path: string) {
    return (await (await fetch(`${this.shop}/api/en/demo${path}`)).json()).data
  }

  async product(name: string, outlet = 'kemang') {
    const products = await this.get(`/product?url_id=${outlet}&per_page=100`)
    return products.find((product: { name: string }) => product.name === name)
  }
}
