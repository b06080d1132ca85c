import { type ReactNode, useState } from 'react'
import { customerLogin } from '../../../../contract/shop/auth.ts'
import { Sheet } from '../../../../ui/sheet.tsx'
import { useCustomer } from '../../../entities/session/use-customer.ts'
import { useShop, useTranslate } from '../../../runtime/context.ts'
import { openAwaitedCode } from '../codes/awaited-code.ts'
import { CodeSteps } from '../codes/code-steps.tsx'
import { PhoneThenCode } from '../codes/phone-then-code.tsx'
import { CheckedForm } from '../forms/checked-form.tsx'
import { NameField, readName } from '../forms/fields.tsx'
import { NewPasswordForm } from '../forms/password-forms.tsx'
import { PhoneField, readPhone } from '../forms/phone-field.tsx'
import type { AccountOffer } from '../use-account-settings.ts'
import * as calls from '../../../../contract/shop/members.ts'

interface EntrySheetProps {
  onDone: () => void
  onClose: () => void
}

export function GuestSheet({ onDone, onClose }: EntrySheetProps): ReactNode {
  const t = useTranslate()
  const { session } = useShop()
  const guest = useCustomer()

  async function submit(fields: FormData): Promise<void> {
    const [name, phone] = [readName(fields), readPhone(fields)]
    // A new guest would lose sight of this one's orders, so the same details keep the same guest.
    if (guest?.name !== name || guest.phone !== phone) {
      const body = { is_guest: 1, guest_name: name, guest_phone: phone } as const
      session.signIn((await session.call(customerLogin, { body })).data)
    }
    onDone()
  }

  return (
    <Sheet title={t('login.guest_title')} onClose={onClose}>
      <CheckedForm send={submit} blame={{ INVALID_PHONE: 'phone' }} submitLabel={t('code.continue')}>
        <NameField defaultValue={guest?.name} />
        <PhoneField defaultValue={guest?.phone} hint={t('login.phone_hint')} />
      </CheckedForm>
    </Sheet>
  )
}

interface OfferProps extends EntrySheetProps {
  offer: AccountOffer
}

/** For a member who has their phone but not their password. */
export function CodeLoginSheet({ offer, onDone, onClose }: OfferProps): ReactNode {
  const t = useTranslate()
  const { call, signIn } = useShop().session
  async function verify(phone: string, code: string): Promise<void> {
    signIn((await call(calls.codeLogin, { body: { phone, otp_code: code } })).data)
    onDone()
  }
  return (
    <Sheet title={t('login.with_code')} onClose={onClose}>
      <PhoneThenCode
        purpose="login"
        field={{ hint: t('login.account_phone_hint') }}
        channels={offer.messageChannels}
        mayBeUnknown
        send={(phone, channel) => call(calls.sendLoginCode, { body: { phone, use_otp_type: channel } })}
        verify={verify}
      />
    </Sheet>
  )
}

export function ForgotPasswordSheet({ offer, onClose }: Omit<OfferProps, 'onDone'>): ReactNode {
  const t = useTranslate()
  const { api, storage, alerts } = useShop()
  const [proof, setProof] = useState<{ phone: string; otp_code: string }>()
  async function verify(phone: string, code: string): Promise<void> {
    const body = { phone, otp_code: code }
    await api.call(calls.checkResetCode, { body })
    setProof(body)
  }
  return (
    <Sheet title={t('login.reset_title')} onClose={onClose}>
      {proof ? (
        <NewPasswordForm
          username={proof.phone}
          strong={offer.strongPassword}
          save={async (password) => {
            const body = { ...proof, new_password: password }
            alerts.success((await api.call(calls.resetPassword, { body })).message)
            openAwaitedCode(storage, 'reset').write(null)
            onClose()
          }}
        />
      ) : (
        <PhoneThenCode
          purpose="reset"
          isSpentLater
          field={{ hint: t('login.account_phone_hint') }}
          channels={offer.messageChannels}
          mayBeUnknown
          send={(phone, channel) => api.call(calls.sendResetCode, { body: { phone, use_otp_type: channel } })}
          verify={verify}
        />
      )}
    </Sheet>
  )
}

/** An account that waits for its phone to be verified. */
export interface Registration {
  key: string
  phone: string
}

export function VerifySheet({
  registration,
  offer,
  onDone,
  onClose,
}: OfferProps & { registration: Registration }): ReactNode {
  const t = useTranslate()
  const { call, signIn } = useShop().session
  const { key, phone } = registration
  async function verify(code: string): Promise<void> {
    signIn((await call(calls.verifyRegistration, { body: { key_pre_register: key, otp_code: code } })).data)
    onDone()
  }
  return (
    <Sheet title={t('register.verify_title')} onClose={onClose}>
      <CodeSteps
        purpose="register"
        subject={key}
        phone={phone}
        channels={offer.channels}
        send={(channel, again) => {
          const body = { key_pre_register: key, use_otp_type: channel }
          return call(again ? calls.resendRegistrationCode : calls.sendRegistrationCode, { body })
        }}
        verify={verify}
      />
    </Sheet>
  )
}
