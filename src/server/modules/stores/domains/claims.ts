import { Resolver } from 'node:dns/promises'
import { and, eq, type SQL } from 'drizzle-orm'
import type { ProofOutcome, WireDomainClaim } from '../../../../contract/console/settings.ts'
import type { Db } from '../../../platform/db/database.ts'
import { randomToken } from '../../../platform/secrets/tokens.ts'
import { codeOf } from '../../../platform/setup-error.ts'
import type { Services } from '../../services.ts'
import { domainClaims } from '../tables.ts'

/** The resolver answered, and there is no such record. A name too long for DNS can have none either. */
const NO_RECORD = ['ENOTFOUND', 'ENODATA', 'EBADNAME']

export function claimOf(storeId: number, domain: string): SQL | undefined {
  return and(eq(domainClaims.storeId, storeId), eq(domainClaims.domain, domain))
}

export async function claimDomain(db: Db, storeId: number, domain: string): Promise<void> {
  await db.insert(domainClaims).values({ storeId, domain, proof: `etalase-proof=${randomToken()}` })
}

export async function claimsOf(db: Db, storeId: number): Promise<WireDomainClaim[]> {
  const claims = await db
    .select()
    .from(domainClaims)
    .where(eq(domainClaims.storeId, storeId))
    .orderBy(domainClaims.domain)
  // Under a name of its own, because a domain that is a CNAME to the server can hold no other record.
  return claims.map(({ domain, proof }) => ({
    domain,
    record_name: `_etalase.${domain}`,
    record_value: proof,
  }))
}

export async function lookUpProof({ config, log }: Services, claim: WireDomainClaim): Promise<ProofOutcome> {
  // A new one each time, so that it remembers no earlier answer.
  const resolver = new Resolver({ timeout: 2000, tries: 2 })
  if (config.dnsServers) resolver.setServers(config.dnsServers)
  try {
    const records = await resolver.resolveTxt(claim.record_name)
    if (records.length === 0) return 'not_found'
    // DNS may split a value, and some registrars keep the quotes or spaces that were pasted around it.
    const values = records.map((parts) => parts.join('').replace(/["\s]/g, ''))
    return values.includes(claim.record_value) ? 'proven' : 'wrong_value'
  } catch (error) {
    if (NO_RECORD.includes(codeOf(error) ?? '')) return 'not_found'
    log.warn({ code: codeOf(error) }, 'DNS lookup failed')
    return 'lookup_failed'
  }
}
