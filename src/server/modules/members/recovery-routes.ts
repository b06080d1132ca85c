import {
  checkResetCode,
  codeLogin,
  resetPassword,
  sendLoginCode,
  sendResetCode,
} from '../../../contract/shop/members.ts'
import type { Tx } from '../../platform/db/database.ts'
import type { Localized } from '../../platform/text/localized.ts'
import {
  type Api,
  checkCode,
  CODE_IS_RIGHT,
  codeInvalid,
  type Customer,
  findMember,
  type Guess,
  requirePhone,
  sendCodeDiscreetly,
  spendCode,
  type StoredCode,
} from '../identity/index.ts'
import type { Services } from '../services.ts'
import { replacePassword, requireGoodPassword } from './passwords.ts'
import { signIn } from './sign-in.ts'

const PASSWORD_RESET: Localized = {
  en: 'Your password has been changed. Please log in with the new one.',
  id: 'Kata sandimu sudah diganti. Silakan masuk dengan kata sandi baru.',
}

/** Getting in with the phone alone: by a code, or by a code and a new password. */
export function recoveryRoutes(api: Api, services: Services): void {
  const { db, clock } = services

  for (const [endpoint, purpose] of [
    [sendResetCode, 'reset'],
    [sendLoginCode, 'login'],
  ] as const) {
    api.shop(endpoint, async ({ store, caller, body, locale }) => {
      const phone = requirePhone(body.phone)
      const memberId = (await findMember(db, store.id, 'phone', phone))?.id ?? null
      const request = { purpose, subject: phone, phone, memberId, channel: body.use_otp_type, locale }
      return { data: await sendCodeDiscreetly(services, caller, request) }
    })
  }

  api.shop(checkResetCode, async ({ caller, body, locale }) => {
    await checkCode(services, caller, guessFor('reset', body))
    return { message: CODE_IS_RIGHT[locale] }
  })

  api.shop(resetPassword, async ({ store, caller, body, locale }) => {
    requireGoodPassword(store, body.new_password)
    await spendCode(services, caller, guessFor('reset', body), async (tx, code) =>
      replacePassword(tx, (await ownerOf(tx, code)).id, body.new_password),
    )
    return { message: PASSWORD_RESET[locale] }
  })

  api.shop(codeLogin, ({ caller, body, login, view }) =>
    spendCode(services, caller, guessFor('login', body), async (tx, code) => ({
      data: await signIn(tx, await ownerOf(tx, code), { login, view }, clock()),
    })),
  )
}

function guessFor(purpose: 'reset' | 'login', body: { phone: string; otp_code: string }): Guess {
  return { purpose, subject: requirePhone(body.phone), code: body.otp_code }
}

/** The phone may have changed hands while its code was being sent. */
async function ownerOf(tx: Tx, code: StoredCode): Promise<Customer> {
  const member = await findMember(tx, code.storeId, 'phone', code.phone)
  if (member?.id !== code.memberId) throw codeInvalid(true)
  return member
}
