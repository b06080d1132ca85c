import { recordActivity } from '../../modules/identity/activity/record.ts'
import type { Config } from '../../modules/services.ts'
import { claimsOf } from '../../modules/stores/domains/claims.ts'
import { grantDomain } from '../../modules/stores/domains/grant-domain.ts'
import { dropDomain } from '../../modules/stores/domains/served-domains.ts'
import { lockStore } from '../../modules/stores/lock-store.ts'
import { hostnameOf } from '../../modules/stores/names.ts'
import { requireStore } from '../../modules/stores/stores.ts'
import { SetupError } from '../../platform/setup-error.ts'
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
    const actor = { name: 'etalase domains', store }
    await db.transact(async (tx) => {
      await lockStore(tx, store.id)
      for (const typed of remove) {
        const domain = hostnameOf(typed) ?? typed
        if (!(await dropDomain(tx, store.id, domain)))
          throw new SetupError(`The store "${store.urlId}" has no domain "${typed}".`)
        await recordActivity(
          tx,
          actor,
          { en: `Removed the domain ${domain}`, id: `Menghapus domain ${domain}` },
          clock(),
        )
      }
      for (const typed of grant) {
        const domain = await grantDomain(tx, config, store.id, typed)
        await recordActivity(
          tx,
          actor,
          { en: `Granted the domain ${domain}`, id: `Memberikan domain ${domain}` },
          clock(),
        )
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
