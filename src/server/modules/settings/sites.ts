import { MAX_SITES } from '../../../contract/console/settings.ts'
import type { Tx } from '../../platform/db/database.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import type { Localized } from '../../platform/text/localized.ts'
import {
  changeStore,
  claimDomain,
  claimsOf,
  dropDomain,
  requireFreeDomain,
  type Store,
} from '../stores/index.ts'

/** One of a store's two lists of addresses. A change returns its sentence for the log, or null if nothing changed. */
interface SiteList {
  add: (tx: Tx, store: Store, address: string, serverNames: string[]) => Promise<Localized | null>
  remove: (tx: Tx, store: Store, address: string) => Promise<Localized | null>
}

export const originList: SiteList = {
  async add(tx, store, origin) {
    if (store.allowedOrigins.includes(origin)) return null
    requireRoom(store.allowedOrigins)
    await changeStore(tx, store.id, { allowedOrigins: [...store.allowedOrigins, origin] })
    return { en: `Allowed the site ${origin}`, id: `Mengizinkan situs ${origin}` }
  },
  async remove(tx, store, origin) {
    if (!store.allowedOrigins.includes(origin)) return null
    const allowedOrigins = store.allowedOrigins.filter((other) => other !== origin)
    await changeStore(tx, store.id, { allowedOrigins })
    return { en: `Stopped allowing the site ${origin}`, id: `Mencabut izin situs ${origin}` }
  },
}

export const domainList: SiteList = {
  async add(tx, store, domain, serverNames) {
    const listed = [...store.domains, ...(await claimsOf(tx, store.id)).map((claim) => claim.domain)]
    if (listed.includes(domain)) return null
    await requireFreeDomain(tx, { storeId: store.id, domain, serverNames })
    requireRoom(listed)
    await claimDomain(tx, store.id, domain)
    return { en: `Added the domain ${domain}`, id: `Menambahkan domain ${domain}` }
  },
  async remove(tx, store, domain) {
    if (!(await dropDomain(tx, store.id, domain))) return null
    return { en: `Removed the domain ${domain}`, id: `Menghapus domain ${domain}` }
  },
}

function requireRoom(list: string[]): void {
  if (list.length < MAX_SITES) return
  throw new ApiError('INVALID_REQUEST', {
    en: `The list holds at most ${MAX_SITES} addresses. Remove one first.`,
    id: `Daftar ini memuat paling banyak ${MAX_SITES} alamat. Hapus salah satu dulu.`,
  })
}
