import { installStore } from '../../../src/server/app/install-store.ts'
import { prepareServices } from '../../../src/server/app/prepare-services.ts'
import { inviteOwner } from '../../../src/server/modules/identity/index.ts'
import type { Config } from '../../../src/server/modules/services.ts'
import type { StoreBlueprint } from '../../../src/server/modules/stores/index.ts'
import type { Database } from '../../../src/server/platform/db/database.ts'
import { createLogger } from '../../../src/server/platform/logger.ts'

/** Gives the token of each store's one-time link for its owner. */
export async function makeStores(config: Config, db: Database, blueprints: StoreBlueprint[]) {
  const services = await prepareServices({ config, db, log: createLogger('warn'), clock: Date.now })
  const invites: string[] = []
  try {
    for (const blueprint of blueprints) {
      const store = await installStore(services, blueprint)
      invites.push(await inviteOwner(db, store.id, services.clock()))
    }
  } finally {
    await services.jobs.close()
  }
  return invites
}
