import type { FastifyRequest } from 'fastify'
import {
  addSite,
  checkDomain,
  getSites,
  removeSite,
  type WireSites,
} from '../../../contract/console/settings.ts'
import type { Tx } from '../../platform/db/database.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import { countAttempt } from '../../platform/rate-limits/rate-limits.ts'
import type { Localized } from '../../platform/text/localized.ts'
import { type Api, recordActivity, type StaffMember } from '../identity/index.ts'
import type { Services } from '../services.ts'
import {
  claimsOf,
  findSoleStore,
  lockStore,
  lookUpProof,
  serveDomain,
  serverNamesOf,
  serverUrl,
  type Store,
  storeWithId,
} from '../stores/index.ts'
import { domainList, originList } from './sites.ts'
import { readDomain, readOrigin } from './typed-address.ts'

const LISTS = { origins: originList, domains: domainList }

export function siteRoutes(api: Api, services: Services): void {
  const { db, config, clock } = services

  async function sitesOf(staff: StaffMember, request: FastifyRequest): Promise<WireSites> {
    const { urlId, allowedOrigins, domains } = await storeWithId(db, staff.store.id)
    const server = serverUrl(config, request)
    return {
      server_url: server,
      hosted_url: `${server}/s/${urlId}/`,
      origins: allowedOrigins,
      domains: domains.toSorted(),
      domain_claims: await claimsOf(db, staff.store.id),
    }
  }

  function change(
    staff: StaffMember,
    work: (tx: Tx, store: Store) => Promise<Localized | null>,
  ): Promise<void> {
    return db.transact(async (tx) => {
      await lockStore(tx, staff.store.id)
      const action = await work(tx, await storeWithId(tx, staff.store.id))
      if (action) await recordActivity(tx, staff, action, clock())
    })
  }

  const serverNames = (request: FastifyRequest): string[] => [
    ...serverNamesOf(config),
    serverUrl(config, request),
  ]

  async function requireKnownServerName(): Promise<void> {
    // A request names whichever host its sender likes, which is not enough where there are other stores to protect.
    if (!config.publicUrl && !(await findSoleStore(db))) {
      throw new ApiError('NOT_READY', {
        en: 'Domains can be added once the server knows its own address. Ask whoever runs it to set PUBLIC_URL.',
        id: 'Domain baru bisa ditambahkan setelah server mengetahui alamatnya sendiri. Minta pengelola server mengisi PUBLIC_URL.',
      })
    }
  }

  api.console(getSites, async ({ staff, request }) => ({ data: await sitesOf(staff, request) }))

  api.console(addSite, async ({ staff, params: { kind }, body, request }) => {
    const added = kind === 'origins' ? readOrigin(body.address) : readDomain(body.address)
    if (!added) {
      const example = kind === 'origins' ? 'www.toko.id' : 'pesan.toko.id'
      throw new ApiError('INVALID_REQUEST', {
        en: `That is not the address of a site. Write it like ${example}.`,
        id: `Itu bukan alamat situs. Tulis seperti ${example}.`,
      })
    }
    if (kind === 'domains') await requireKnownServerName()
    await change(staff, (tx, store) => LISTS[kind].add(tx, store, added, serverNames(request)))
    return { data: await sitesOf(staff, request), added }
  })

  api.console(checkDomain, async ({ staff, body, request }) => {
    const domain = readDomain(body.domain) ?? body.domain
    const before = await sitesOf(staff, request)
    if (before.domains.includes(domain)) return { data: before, outcome: 'proven' as const }
    const claim = before.domain_claims.find((each) => each.domain === domain)
    if (!claim) throw notListed(domain)

    await countAttempt(services, { key: ['domain-check', staff.store.id], max: 60, minutes: 10 })
    const outcome = await lookUpProof(services, claim)
    if (outcome !== 'proven') return { data: before, outcome }
    await change(staff, async (tx, store) => {
      // Another device may have proven or removed it while DNS was being asked.
      if (store.domains.includes(domain)) return null
      if (!(await claimsOf(tx, store.id)).some((each) => each.domain === domain)) throw notListed(domain)
      await serveDomain(tx, { storeId: store.id, domain, serverNames: serverNames(request) })
      return { en: `Proved the domain ${domain}`, id: `Memverifikasi domain ${domain}` }
    })
    return { data: await sitesOf(staff, request), outcome }
  })

  api.console(removeSite, async ({ staff, params: { kind }, query, request }) => {
    await change(staff, (tx, store) => LISTS[kind].remove(tx, store, query.address))
    return { data: await sitesOf(staff, request) }
  })
}

function notListed(domain: string): ApiError {
  return new ApiError('NOT_FOUND', {
    en: `${domain} is not in your list. Add it first.`,
    id: `${domain} tidak ada di daftar Anda. Tambahkan dulu.`,
  })
}
