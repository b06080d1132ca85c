import { acceptInvite, getStaff, staffLogin, staffLogout, type WireStaff } from '../../../contract/console.ts'
import type { Locale } from '../../../domain/locale.ts'
import type { Api } from '../../http/api.ts'
import { invalidField } from '../../http/api-error.ts'
import { createView } from '../../http/view.ts'
import type { Services } from '../../services.ts'
import { outletNames } from '../outlets/outlets.ts'
import { limitFailures } from '../rate-limits/rate-limits.ts'
import { toWireStore } from '../stores/wire.ts'
import { checkPassword } from './accounts.ts'
import { spendInvite } from './invites.ts'
import { signIn, signOut, type StaffMember } from './logins.ts'

export function staffRoutes(api: Api, services: Services): void {
  const { db, clock, config } = services

  async function toWireStaff(
    { store, outlets, ...account }: StaffMember,
    locale: Locale,
  ): Promise<WireStaff> {
    const view = createView(locale, store.currency, config.publicUrl, services.clock())
    return {
      ...account,
      store: toWireStore(store, await outletNames(db, store.id), view),
      outlets: outlets.map(({ id, urlId, name }) => ({ id, url_id: urlId, name })),
    }
  }

  api.console(staffLogin, async ({ body, locale, request, reply }) => {
    const email = body.email.toLowerCase()
    // Narrowest first: one stranger is stopped long before the account's own limit could lock its holder out.
    const limits = [
      { key: ['staff-login', request.ip, email], max: 10, minutes: 15 },
      { key: ['staff-login-from', request.ip], max: 100, minutes: 15 },
      { key: ['staff-login-as', email], max: 100, minutes: 15 },
    ]
    const staffId = await limitFailures(services, limits, () => checkPassword(db, email, body.password))
    return { data: await toWireStaff(await signIn(services, reply, staffId), locale) }
  })

  api.console(acceptInvite, async ({ body: { token, name, email, password }, locale, reply }) => {
    if (!/^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(email)) {
      throw invalidField('email', { en: 'must be an email address', id: 'harus berupa alamat email' })
    }
    const staffId = await db.transact((tx) => spendInvite(tx, token, { name, email, password }, clock()))
    return { data: await toWireStaff(await signIn(services, reply, staffId), locale) }
  })

  api.console(staffLogout, async ({ reply }) => {
    await signOut(services, reply)
    return {}
  })

  api.console(getStaff, async ({ staff, locale }) => ({ data: staff && (await toWireStaff(staff, locale)) }))
}
