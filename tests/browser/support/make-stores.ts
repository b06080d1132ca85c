import { withServices } from '../../../src/server/app/cli/with-services.ts'
import { readConfig } from '../../../src/server/app/config.ts'
import { installStore } from '../../../src/server/app/install-store.ts'
import { inviteOwner } from '../../../src/server/modules/identity/index.ts'
import type { StoreBlueprint } from '../../../src/server/modules/stores/index.ts'

/** Makes stores in the database that the variables name. Gives the token of each one's link for its owner. */
export async function makeStores(variables: NodeJS.ProcessEnv, blueprints: StoreBlueprint[]) {
  const invites: string[] = []
  await withServices(readConfig(variables), 'warn', async (services) => {
    for (const blueprint of blueprints) {
      const store = await installStore(services, blueprint)
      invites.push(await inviteOwner(services.db, store.id, services.clock()))
    }
  })
  return invites
}
