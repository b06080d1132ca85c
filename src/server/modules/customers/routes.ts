import {
  getCustomer,
  customerLogin,
  logout,
  refreshTokens,
  visitorLogin,
  visitorRefresh,
} from '../../../contract/auth.ts'
import type { Api } from '../../http/api.ts'
import type { Localized } from '../../localized.ts'
import type { Services } from '../../services.ts'
import { countOrdersOf } from '../orders/find-orders.ts'
import { countAttempt } from '../rate-limits/rate-limits.ts'
import { createGuest } from './customers.ts'
import { endLogin, refreshLogin, startLogin } from './logins.ts'
import { issueVisitorToken } from './visitor-tokens.ts'
import { toWireCustomer, toWireTokens } from './wire.ts'

const SIGNED_OUT: Localized = { en: 'You have signed out.', id: 'Kamu sudah keluar.' }

export function customerRoutes(api: Api, services: Services): void {
  const { db, clock, secret } = services

  for (const endpoint of [visitorLogin, visitorRefresh]) {
    api.shop(endpoint, ({ store }) => {
      const now = clock()
      return { data: toWireTokens(issueVisitorToken(secret, store.id, now), null, now) }
    })
  }

  api.shop(customerLogin, async ({ store, body, request }) => {
    // Generous, because a whole café shares one address.
    await countAttempt(services, { key: ['guest-login', store.id, request.ip], max: 1000, minutes: 10 })
    const now = clock()
    return db.transact(async (tx) => {
      const guest = await createGuest(tx, store.id, { name: body.guest_name, phone: body.guest_phone }, now)
      return { data: toWireTokens(await startLogin(tx, guest, now), toWireCustomer(guest, 0), now) }
    })
  })

  api.shop(refreshTokens, async ({ store, body }) => {
    const now = clock()
    const { customer, tokens } = await db.transact((tx) =>
      refreshLogin(tx, store.id, body.refresh_token, now),
    )
    return { data: toWireTokens(tokens, toWireCustomer(customer, await countOrdersOf(db, customer.id)), now) }
  })

  api.shop(logout, async ({ login, locale }) => {
    await endLogin(db, login)
    return { message: SIGNED_OUT[locale] }
  })

  api.shop(getCustomer, async ({ login: { customer } }) => ({
    data: toWireCustomer(customer, await countOrdersOf(db, customer.id)),
  }))
}
