import { getCustomer } from '../../../../contract/shop/auth.ts'
import * as calls from '../../../../contract/shop/profile.ts'
import type { CodeChannel, MessageChannel } from '../../../../domain/code-channels.ts'
import type { Query } from '../../../runtime/queries.ts'
import type { Session } from '../../../entities/session/session.ts'
import { type SentCode, toSentCode } from './codes.ts'

/** Brings in changes made on another device. The session holds the result. */
export function profileQuery({ call, updateCustomer }: Session, customerId: number): Query<null> {
  return {
    key: `profile/${customerId}`,
    async load() {
      updateCustomer((await call(getCustomer, {})).data)
      return null
    },
  }
}

export async function updateProfile(
  { call, updateCustomer }: Session,
  body: { name?: string; file?: Blob },
): Promise<void> {
  updateCustomer((await call(calls.updateProfile, { body })).data)
}

export async function removePhoto({ call, updateCustomer }: Session): Promise<void> {
  updateCustomer((await call(calls.deletePhoto, {})).data)
}

export async function checkPassword({ call }: Session, password: string): Promise<void> {
  await call(calls.checkPassword, { body: { password } })
}

export async function changeEmail(
  { call, updateCustomer }: Session,
  email: string,
  password: string,
): Promise<void> {
  updateCustomer((await call(calls.changeEmail, { body: { new_email: email, password } })).data)
}

export function sendPhoneCode(
  { call }: Session,
  phone: string,
  password: string | undefined,
  channel: CodeChannel,
): Promise<SentCode> {
  return call(calls.sendPhoneCode, { body: { new_phone: phone, password, use_otp_type: channel } }).then(
    toSentCode,
  )
}

export async function changePhone({ call, updateCustomer }: Session, code: string): Promise<void> {
  updateCustomer((await call(calls.changePhone, { body: { otp_code: code } })).data)
}

export function sendPasswordCode(
  { call }: Session,
  password: string,
  channel: MessageChannel,
): Promise<SentCode> {
  return call(calls.sendPasswordCode, { body: { password, use_otp_type: channel } }).then(toSentCode)
}

export async function checkPasswordCode({ call }: Session, code: string): Promise<void> {
  await call(calls.checkPasswordCode, { body: { otp_code: code } })
}

/** Returns the server's confirmation. */
export async function changePassword({ call }: Session, code: string, password: string): Promise<string> {
  return (await call(calls.changePassword, { body: { otp_code: code, new_password: password } })).message
}

export async function fetchOwnData({ call }: Session): Promise<object> {
  return (await call(calls.exportData, {})).data
}

export async function deleteAccount({ call, forget }: Session, password: string): Promise<void> {
  await call(calls.deleteAccount, { body: { password } })
  forget()
}
