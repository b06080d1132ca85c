import {
  changeEmail,
  changePassword,
  changePhone,
  checkPassword,
  checkPasswordCode,
  sendPasswordCode,
  sendPhoneCode,
} from '../../../../contract/shop/profile.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import { countAttempt } from '../../../platform/rate-limits/rate-limits.ts'
import type { Localized } from '../../../platform/text/localized.ts'
import {
  type Api,
  asTaken,
  checkCode,
  CODE_IS_RIGHT,
  type CodeUse,
  type Customer,
  requireEmail,
  requireFree,
  requirePhone,
  sendCode,
  spendCode,
  updateCustomer,
  voidCodesOf,
} from '../../identity/index.ts'
import type { Services } from '../../services.ts'
import { replacePassword, requireGoodPassword, requirePassword } from '../passwords.ts'
import { describeCustomer } from '../wire.ts'

const PASSWORD_IS_RIGHT: Localized = { en: 'The password is right.', id: 'Kata sandi benar.' }
const PASSWORD_CHANGED: Localized = {
  en: 'Your password has been changed.',
  id: 'Kata sandimu sudah diganti.',
}

/** A member's email, phone and password. */
export function credentialRoutes(api: Api, services: Services): void {
  const { db } = services

  // These changes say whether a phone or email is taken, so they must not serve for trying out a list.
  const countChange = (member: Customer): Promise<number> =>
    countAttempt(services, { key: ['identity-change', member.id], max: 30, minutes: 60 })

  api.shop(checkPassword, async ({ caller, login, body, locale }) => {
    await requirePassword(services, caller, login.customer, body.password)
    return { message: PASSWORD_IS_RIGHT[locale] }
  })

  api.shop(changeEmail, async ({ caller, login: { customer }, body, view }) => {
    const email = requireEmail(body.new_email)
    await requirePassword(services, caller, customer, body.password)
    await countChange(customer)
    const changed = await updateCustomer(db, customer.id, { email }).catch(asTaken)
    return { data: await describeCustomer(db, changed, view) }
  })

  api.shop(sendPhoneCode, async ({ store, caller, login: { customer }, body, locale }) => {
    const phone = requirePhone(body.new_phone)
    if (phone === customer.phone) throw new ApiError('SAME_PHONE')
    if (customer.email) await requirePassword(services, caller, customer, body.password ?? '')
    await countChange(customer)
    await requireFree(db, store.id, { phone })
    const request = { ...useBy(customer, 'change_phone'), phone, channel: body.use_otp_type, locale }
    return { data: await sendCode(services, caller, request) }
  })

  api.shop(changePhone, ({ caller, login: { customer }, body, view }) => {
    const guess = { ...useBy(customer, 'change_phone'), code: body.otp_code }
    return spendCode(services, caller, guess, async (tx, { phone }) => {
      const changed = await updateCustomer(tx, customer.id, { phone }).catch(asTaken)
      await voidCodesOf(tx, customer.id)
      return { data: await describeCustomer(tx, changed, view) }
    })
  })

  api.shop(sendPasswordCode, async ({ caller, login: { customer }, body, locale }) => {
    await requirePassword(services, caller, customer, body.password)
    const request = {
      ...useBy(customer, 'change_password'),
      phone: customer.phone,
      channel: body.use_otp_type,
      locale,
    }
    return { data: await sendCode(services, caller, request) }
  })

  api.shop(checkPasswordCode, async ({ caller, login, body, locale }) => {
    await checkCode(services, caller, { ...useBy(login.customer, 'change_password'), code: body.otp_code })
    return { message: CODE_IS_RIGHT[locale] }
  })

  api.shop(changePassword, async ({ store, caller, login, body, locale }) => {
    requireGoodPassword(store, body.new_password)
    const guess = { ...useBy(login.customer, 'change_password'), code: body.otp_code }
    await spendCode(services, caller, guess, (tx) =>
      replacePassword(tx, login.customer.id, body.new_password, login.id),
    )
    return { message: PASSWORD_CHANGED[locale] }
  })
}

function useBy(member: Customer, purpose: CodeUse['purpose']): CodeUse & { memberId: number } {
  return { purpose, subject: String(member.id), memberId: member.id }
}
