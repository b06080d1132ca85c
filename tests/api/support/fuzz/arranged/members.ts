import { preRegister, sendLoginCode, sendResetCode } from '../../../../../src/contract/shop/members.ts'
import { sendPasswordCode, sendPhoneCode } from '../../../../../src/contract/shop/profile.ts'
import {
  BAYU,
  codeIn,
  NEW_PASSWORD,
  NEW_PHONE,
  RINA,
  signIn,
  startRegistering,
  WHATSAPP,
} from '../../members.ts'
import { PASSWORD, type Shopper } from '../../shop.ts'
import type { Draft } from '../sound-request.ts'
import { type Arrange, type Arrangements, bareShop, newVisitor } from './arrangement.ts'

function asMember(bodyOf: (rina: Shopper) => Draft['body'] | Promise<Draft['body']>): Arrange {
  return async (rig) => {
    const from = await signIn(await bareShop(rig, { members: [RINA] }))
    return { from, body: await bodyOf(from) }
  }
}

const TO_RINA = { phone: RINA.phone, use_otp_type: WHATSAPP } as const
const TO_NEW_PHONE = { new_phone: NEW_PHONE, password: PASSWORD, use_otp_type: WHATSAPP } as const
const WITH_PASSWORD = { password: PASSWORD, use_otp_type: WHATSAPP } as const

const withResetCode = asMember(async (rina) => ({
  phone: RINA.phone,
  otp_code: codeIn(await rina.call(sendResetCode, { body: TO_RINA })),
  new_password: NEW_PASSWORD,
}))

const withPasswordCode = asMember(async (rina) => ({
  otp_code: codeIn(await rina.call(sendPasswordCode, { body: WITH_PASSWORD })),
  new_password: NEW_PASSWORD,
}))

const withRegistration: Arrange = async (rig) => {
  const from = await newVisitor(rig)
  const { key_pre_register } = (await from.call(preRegister, { body: BAYU })).data
  return { from, body: { key_pre_register, use_otp_type: WHATSAPP } }
}

export const MEMBERS: Arrangements = {
  'POST /customer/auth/v2/register': withRegistration,
  'POST /customer/auth/otp-resend': withRegistration,
  async 'POST /customer/auth/v2/verify'(rig) {
    const from = await newVisitor(rig)
    return { from, body: await startRegistering(from) }
  },
  'POST /customer/auth/forgotpassword': asMember(() => TO_RINA),
  'POST /customer/auth/validotp': withResetCode,
  'PUT /customer/auth/forgotpassword/changepassword': withResetCode,
  'POST /customer/auth/otp-login/verify': asMember(async (rina) => ({
    phone: RINA.phone,
    otp_code: codeIn(await rina.call(sendLoginCode, { body: TO_RINA })),
  })),
  'PUT /customer/updatephone': asMember(async (rina) => ({
    otp_code: codeIn(await rina.call(sendPhoneCode, { body: TO_NEW_PHONE })),
  })),
  'PUT /customer/changepassword': asMember(() => WITH_PASSWORD),
  'POST /customer/validotp': withPasswordCode,
  'PUT /customer/updatepassword': withPasswordCode,
  'POST /customer/delete': asMember(() => ({ password: PASSWORD })),
}
