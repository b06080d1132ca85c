import type { TestProject } from 'vitest/node'
import { readConfig } from '../../../src/server/app/config.ts'
import { prepareServices } from '../../../src/server/app/prepare-services.ts'
import type { Database } from '../../../src/server/platform/db/database.ts'
import { embeddedDatabase, startPglite } from '../../../src/server/platform/db/embedded.ts'
import { createLogger } from '../../../src/server/platform/logger.ts'
import { createInMemory, createOnPostgres, emptyCluster, postgresUrl, type TestDatabase } from './database.ts'

declare module 'vitest' {
  interface ProvidedContext {
    templateUrl?: string
  }
}

/** Vitest's global set-up. It makes the PostgreSQL database of which each test file gets a copy. */
export async function setup(project: TestProject) {
  if (!postgresUrl) return undefined
  const template = await createOnPostgres(postgresUrl)
  const db = await template.connect()
  await makeTablesAndQueues(db).finally(() => db.close())
  project.provide('templateUrl', template.url)
  return () => template.drop()
}

let embeddedTemplate: Promise<Blob> | undefined

/** Migrating takes longer than many files' tests. It is done once in a run, or once in a worker when embedded. */
export async function copyTemplate(templateUrl?: string): Promise<TestDatabase> {
  if (postgresUrl) return createOnPostgres(postgresUrl, templateUrl)
  return createInMemory(await (embeddedTemplate ??= makeEmbeddedTemplate()))
}

async function makeEmbeddedTemplate(): Promise<Blob> {
  const pglite = await startPglite({ loadDataDir: await emptyCluster() })
  await makeTablesAndQueues(embeddedDatabase(pglite))
  return pglite.dumpDataDir('none').finally(() => pglite.close())
}

async function makeTablesAndQueues(db: Database): Promise<void> {
  const { jobs } = await prepareServices({
    config: readConfig({}),
    db,
    log: createLogger('silent'),
    clock: Date.now,
  })
  await jobs.close()
}
