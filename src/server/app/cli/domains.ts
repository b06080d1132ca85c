import { recordActivity } from '../../modules/identity/index.ts'
import type { Config } from '../../modules/services.ts'
import {
  claimsOf,
  dropDomain,
  grantDomain,
  hostnameOf,
  lockStore,
  requireStore,
} from '../../modules/stores/index.ts'
import { SetupError } from '../../platform/setup-error.ts'
import type { Localized } from '../../platform/text/localized.ts'
import { withStore } from './with-services.ts'

export interface DomainsOptions {
  store?: string
  grant?: string[]
  remove?: string[]
}

export function domains(
  config: Config,
  { store: urlId, grant = [], remove = [] }: DomainsOptions,
): Promise<void> {
  return withStore(config, urlId, async ({ db, clock }, store) => {
    await db.transact(async (tx) => {
      const record = (action: Localized): Promise<void> =>
        recordActivity(tx, { name: 'etalase domains', store }, action, clock())
      await lockStore(tx, store.id)
      for (const typed of remove) {
        const domain = hostnameOf(typed) ?? typed
        if (!(await dropDomain(tx, store.id, domain)))
          throw new SetupError(`The store "${store.urlId}" has no domain "${typed}".`)
        await record({ en: `Removed the domain ${domain}`, id: `Menghapus domain ${domain}` })
      }
      for (const typed of grant) {
        const domain = await grantDomain(tx, config, store.id, typed)
        await record({ en: `Granted the domain ${domain}`, id: `Memberikan domain ${domain}` })
      }
    })
    const served = (await requireStore(db, store.urlId)).domains.toSorted()
    const lines = [
      ...served.map((domain) => `${domain}  served`),
      ...(await claimsOf(db, store.id)).map(({ domain }) => `${domain}  awaits its DNS record`),
    ]
    console.log(lines.join('\n') || `The store "${store.urlId}" has no domains.`)
  })
}
