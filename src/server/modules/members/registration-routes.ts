import { toFlag } from '../../../contract/fields.ts'
import {
  getAccountSettings,
  preRegister,
  resendRegistrationCode,
  sendRegistrationCode,
  verifyRegistration,
} from '../../../contract/shop/members.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import { countAttempt } from '../../platform/rate-limits/rate-limits.ts'
import type { Localized } from '../../platform/text/localized.ts'
import {
  type Api,
  codeSenders,
  requireEmail,
  requireFree,
  requirePhone,
  sendCode,
  spendCode,
} from '../identity/index.ts'
import type { Services } from '../services.ts'
import { hashPassword, requireGoodPassword } from './passwords.ts'
import {
  completeRegistration,
  keyOf,
  requireRegistration,
  resumeRegistration,
  startRegistration,
} from './registrations.ts'
import { signIn } from './sign-in.ts'

const NO_REGISTRATION: Localized = {
  en: 'This store does not take registrations yet. You can order as a guest.',
  id: 'Toko ini belum membuka pendaftaran. Kamu tetap bisa memesan sebagai tamu.',
}

export function registrationRoutes(api: Api, services: Services): void {
  const { db, clock, secret } = services

  api.shop(getAccountSettings, async ({ store }) => ({
    data: {
      otp_types: [...(await codeSenders(services, store)).keys()],
      strong_password: toFlag(store.strongPasswords),
      loyalty_points: toFlag(store.loyalty !== null),
    },
  }))

  api.shop(preRegister, async ({ store, caller, body }) => {
    if ((await codeSenders(services, store)).size === 0)
      throw new ApiError('CHANNEL_NOT_AVAILABLE', NO_REGISTRATION)
    const identity = { phone: requirePhone(body.phone), email: requireEmail(body.email) }
    requireGoodPassword(store, body.password)
    // The form has to say that a phone or email is taken, so asking it about a whole list is made slow.
    await countAttempt(services, { key: ['register-from', store.id, caller.address], max: 200, minutes: 60 })
    await requireFree(db, store.id, identity)
    const form = { storeId: store.id, name: body.name, ...identity }
    const registration =
      (await resumeRegistration(services, form, body.password)) ??
      (await startRegistration(services, { ...form, passwordHash: await hashPassword(body.password) }))
    return { data: { key_pre_register: keyOf(secret, registration), phone: form.phone } }
  })

  for (const endpoint of [sendRegistrationCode, resendRegistrationCode]) {
    api.shop(endpoint, async ({ store, caller, body, locale }) => {
      const { id, phone, email } = await requireRegistration(services, store.id, body.key_pre_register)
      await requireFree(db, store.id, { phone, email })
      const use = { purpose: 'register', subject: String(id), memberId: null } as const
      return { data: await sendCode(services, caller, { ...use, phone, channel: body.use_otp_type, locale }) }
    })
  }

  api.shop(verifyRegistration, async ({ store, caller, body, login, view }) => {
    const registration = await requireRegistration(services, store.id, body.key_pre_register)
    const guess = { purpose: 'register', subject: String(registration.id), code: body.otp_code } as const
    return spendCode(services, caller, guess, async (tx) => {
      const member = await completeRegistration(tx, registration, clock())
      return { data: await signIn(tx, member, { login, view }, clock()) }
    })
  })
}
