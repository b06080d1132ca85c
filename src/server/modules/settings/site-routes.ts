import type { FastifyRequest } from 'fastify'
import { addSite, getSites, removeSite, type WireSites } from '../../../contract/console/settings.ts'
import type { Tx } from '../../db/database.ts'
import type { Api } from '../../http/api.ts'
import { ApiError } from '../../http/api-error.ts'
import type { Localized } from '../../localized.ts'
import type { Services } from '../../services.ts'
import { recordActivity } from '../activity/record.ts'
import type { StaffMember } from '../staff/logins.ts'
import { lockStore } from '../stores/lock-store.ts'
import { hostnameOf } from '../stores/names.ts'
import { serverUrl } from '../stores/server-url.ts'
import { findSoleStore, requireStore, type Store } from '../stores/stores.ts'
import { domainList, originList } from './sites.ts'
import { readDomain, readOrigin } from './typed-address.ts'

const LISTS = { origins: originList, domains: domainList }

export function siteRoutes(api: Api, { db, config, clock }: Services): void {
  async function sitesOf(staff: StaffMember, request: FastifyRequest): Promise<WireSites> {
    const { urlId, allowedOrigins, domains } = await requireStore(db, staff.store.urlId)
    const server = serverUrl(config, request)
    return {
      server_url: server,
      hosted_url: `${server}/s/${urlId}/`,
      origins: allowedOrigins,
      domains: domains.toSorted(),
    }
  }

  function change(
    staff: StaffMember,
    work: (tx: Tx, store: Store) => Promise<Localized | null>,
  ): Promise<void> {
    return db.transact(async (tx) => {
      const { urlId } = await lockStore(tx, staff.store.id)
      const deed = await work(tx, await requireStore(tx, urlId))
      if (deed) await recordActivity(tx, staff, deed, clock())
    })
  }

  async function requireNotTheServers(domain: string, request: FastifyRequest): Promise<void> {
    if (domain === hostnameOf(serverUrl(config, request))) {
      throw new ApiError('NAME_TAKEN', {
        en: `${domain} is the server's own address, so it cannot be a store's domain.`,
        id: `${domain} adalah alamat server ini, jadi tidak bisa menjadi domain toko.`,
      })
    }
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
    if (kind === 'domains') await requireNotTheServers(added, request)
    await change(staff, (tx, store) => LISTS[kind].add(tx, store, added))
    return { data: await sitesOf(staff, request), added }
  })

  api.console(removeSite, async ({ staff, params: { kind }, query, request }) => {
    await change(staff, (tx, store) => LISTS[kind].remove(tx, store, query.address))
    return { data: await sitesOf(staff, request) }
  })
}
