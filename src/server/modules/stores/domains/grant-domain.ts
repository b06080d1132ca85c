import type { Tx } from '../../../platform/db/database.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import { SetupError } from '../../../platform/setup-error.ts'
import type { Config } from '../../services.ts'
import { hostnameOf } from '../names.ts'
import { serveDomain, serverNamesOf } from './served-domains.ts'

/** On the operator's word, with no proof. Returns the domain as it is stored. */
export async function grantDomain(tx: Tx, config: Config, storeId: number, typed: string): Promise<string> {
  const domain = hostnameOf(typed)
  if (!domain) throw new SetupError(`"${typed}" is not a domain. Write it like shop.example.com.`)
  try {
    await serveDomain(tx, { storeId, domain, serverNames: serverNamesOf(config) })
  } catch (error) {
    throw error instanceof ApiError ? new SetupError(error.message) : error
  }
  return domain
}
