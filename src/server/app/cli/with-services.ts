import type { Config, Services } from '../../modules/services.ts'
import { findSoleStore, findStore, type Store } from '../../modules/stores/index.ts'
import { openDatabase } from '../../platform/db/open-database.ts'
import { createLogger, type LogLevel } from '../../platform/logger.ts'
import { SetupError } from '../../platform/setup-error.ts'
import { prepareServices } from '../prepare-services.ts'
import { answerErrands } from './errands.ts'

/** Opens the database for one command, and closes it however the command ends. */
export async function withServices(
  config: Config,
  usualLogLevel: LogLevel,
  command: (services: Services) => Promise<void>,
): Promise<void> {
  const db = await openDatabase(config)
  let services: Services | undefined
  try {
    const log = createLogger(config.logLevel ?? usualLogLevel)
    services = await prepareServices({ config, db, log, clock: Date.now })
    answerErrands(services)
    await command(services)
  } finally {
    await services?.jobs.close()
    await db.close()
  }
}

/** Without an id, the server's only store. */
export function withStore(
  config: Config,
  urlId: string | undefined,
  command: (services: Services, store: Store) => Promise<void>,
): Promise<void> {
  return withServices(config, 'warn', async (services) => {
    const store = await (urlId === undefined ? findSoleStore(services.db) : findStore(services.db, urlId))
    if (!store && urlId === undefined) {
      throw new SetupError('Name the store with --store, or create one with "etalase init".')
    }
    if (!store) throw new SetupError(`There is no store with the id "${urlId}".`)
    await command(services, store)
  })
}
