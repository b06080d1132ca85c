import type { FastifyInstance, InjectOptions, LightMyRequestResponse } from 'fastify'
import { afterAll, beforeAll, beforeEach, inject } from 'vitest'
import { MINUTE } from '../../../src/domain/time/zoned-time.ts'
import { buildApp } from '../../../src/server/app/app.ts'
import { readConfig } from '../../../src/server/app/config.ts'
import { jobHandlers } from '../../../src/server/app/jobs.ts'
import { prepareServices } from '../../../src/server/app/prepare-services.ts'
import type { Config, Services } from '../../../src/server/modules/services.ts'
import { createLogger } from '../../../src/server/platform/logger.ts'
import type { TestDatabase } from './database.ts'
import { assertInvariants } from './invariants.ts'
import { copyTemplate } from './template.ts'

/**
 * A Friday morning in Jakarta. It is in the past, so the queue, which goes by the database's clock, finds every
 * job due, and the test's clock alone decides what the job then does.
 */
const START = '2025-01-10T10:00:00+07:00'

export class TestServer {
  database!: TestDatabase
  services!: Services
  app!: FastifyInstance
  now = Date.parse(START)
  readonly logLines: string[] = []

  async start(database: TestDatabase, config: Partial<Config> = {}): Promise<this> {
    this.database = database
    this.services = await prepareServices({
      // No DNS servers, so that no test can reach the machine's.
      config: { ...readConfig({}), dnsServers: [], ...config },
      db: await database.connect(),
      log: createLogger('info', { write: (line) => void this.logLines.push(line) }),
      clock: () => this.now,
    })
    this.app = await buildApp(this.services)
    return this
  }

  async stop(): Promise<void> {
    await this.app.close()
    await this.services.jobs.close()
    await this.services.db.close()
  }

  async restart(config: Partial<Config> = {}): Promise<void> {
    await this.stop()
    await this.start(this.database, config)
  }

  deliver(request: InjectOptions): Promise<LightMyRequestResponse> {
    return this.app.inject(request)
  }

  setTime(timestamp: string): void {
    this.now = Date.parse(timestamp)
  }

  passMinutes(minutes: number): void {
    this.now += minutes * MINUTE
  }

  runJobs(): Promise<void> {
    return this.services.jobs.runDue(jobHandlers(this.services))
  }

  runJobsAfter(minutes: number): Promise<void> {
    this.passMinutes(minutes)
    return this.runJobs()
  }

  async query(text: string, values: unknown[] = []): Promise<unknown[]> {
    return (await this.services.db.executeSql(text, values)).rows
  }
}

/** One server for the file. Tests stay apart by each opening a store of its own, and must leave the books right. */
export function useServer(config: Partial<Config> = {}): TestServer {
  const server = new TestServer()
  beforeAll(async () => {
    await server.start(await copyTemplate(inject('templateUrl')), config)
  })
  beforeEach(() => server.setTime(START))
  afterAll(async () => {
    await server.stop()
    await server.database.drop()
  })
  afterAll(() => assertInvariants(server))
  return server
}
