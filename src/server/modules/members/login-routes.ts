import {
  customerLogin,
  getCustomer,
  logout,
  refreshTokens,
  visitorLogin,
  visitorRefresh,
} from '../../../contract/shop/auth.ts'
import { dinerLogin } from '../../../contract/shop/tables.ts'
import { countAttempt } from '../../platform/rate-limits/rate-limits.ts'
import type { Localized } from '../../platform/text/localized.ts'
import {
  addCustomer,
  type Api,
  createGuest,
  endLogin,
  issueVisitorToken,
  refreshLogin,
} from '../identity/index.ts'
import { requireVisit } from '../seating/index.ts'
import type { Services } from '../services.ts'
import { withPasswordOwner } from './password-login.ts'
import { signIn, signInNewGuest } from './sign-in.ts'
import { describeCustomer, toWireTokens } from './wire.ts'

const SIGNED_OUT: Localized = { en: 'You have logged out.', id: 'Kamu sudah keluar.' }

const DINER_NAME: Localized = { en: 'Guest', id: 'Tamu' }

export function loginRoutes(api: Api, services: Services): void {
  const { db, clock, secret } = services

  for (const endpoint of [visitorLogin, visitorRefresh]) {
    api.shop(endpoint, ({ store }) => {
      const now = clock()
      return { data: toWireTokens(issueVisitorToken(secret, store.id, now), null, now) }
    })
  }

  api.shop(customerLogin, async ({ store, caller, body, login, view }) => {
    if (!isGuestLogin(body)) {
      return withPasswordOwner(services, caller, body, async (tx, member) => ({
        data: await signIn(tx, member, { login, view }, clock()),
      }))
    }
    const now = clock()
    return db.transact(async (tx) => {
      // Generous, because a whole café shares one address.
      const limit = { key: ['guest-login', store.id, caller.address], max: 1000, minutes: 10 }
      await countAttempt({ db: tx, clock }, limit)
      const guest = await createGuest(tx, store.id, { name: body.guest_name, phone: body.guest_phone }, now)
      return { data: await signInNewGuest(tx, guest, view, now) }
    })
  })

  api.shop(dinerLogin, async ({ store, caller, params, locale, view }) => {
    const { diner } = await requireVisit(db, services, caller, params.pass)
    await countAttempt(services, { key: ['diner-login', diner.id], max: 10, minutes: 60 })
    const now = clock()
    return db.transact(async (tx) => {
      const nameless = { storeId: store.id, kind: 'guest', name: DINER_NAME[locale], phone: '' } as const
      return { data: await signInNewGuest(tx, await addCustomer(tx, nameless, now), view, now) }
    })
  })

  api.shop(refreshTokens, async ({ store, body, view }) => {
    const now = clock()
    const { customer, tokens } = await db.transact((tx) =>
      refreshLogin(tx, store.id, body.refresh_token, now),
    )
    return { data: toWireTokens(tokens, await describeCustomer(db, customer, view), now) }
  })

  api.shop(logout, async ({ login, locale }) => {
    await endLogin(db, login)
    return { message: SIGNED_OUT[locale] }
  })

  api.shop(getCustomer, async ({ login: { customer }, view }) => ({
    data: await describeCustomer(db, customer, view),
  }))
}

/** As the contract tells them apart: a member's form may carry `is_guest: 0`. */
function isGuestLogin(body: object): body is { is_guest: 1 } {
  return 'is_guest' in body && body.is_guest === 1
}
