import { type ReactNode, useState } from 'react'
import { WireCustomer } from '../../../../contract/shop/auth.ts'
import { Notice } from '../../../../ui/notice.tsx'
import { Sheet } from '../../../../ui/sheet.tsx'
import { forgetShopper } from '../../../entities/checkout/forget-shopper.ts'
import type { Customer } from '../../../entities/session/session.ts'
import { useShop, useTranslate } from '../../../runtime/context.ts'
import { openAwaitedCode } from '../codes/awaited-code.ts'
import { CodeSteps } from '../codes/code-steps.tsx'
import { PhoneThenCode } from '../codes/phone-then-code.tsx'
import { CheckedForm } from '../forms/checked-form.tsx'
import { EmailField, NameField, readEmail, readName } from '../forms/fields.tsx'
import { CurrentPasswordForm, NewPasswordForm, PasswordCheck } from '../forms/password-forms.tsx'
import type { AccountOffer } from '../use-account-settings.ts'
import * as calls from '../../../../contract/shop/profile.ts'

interface ChangeProps {
  customer: Customer
  onClose: () => void
}

type OfferProps = ChangeProps & { offer: AccountOffer }

/** Takes in the changed customer, if there is one, closes the sheet and confirms the change. */
function useFinish(onClose: () => void): (confirmation: string, reply?: { data: WireCustomer }) => void {
  const { session, alerts } = useShop()
  return (confirmation, reply) => {
    if (reply) session.updateCustomer(reply.data)
    onClose()
    alerts.success(confirmation)
  }
}

export function NameSheet({ customer, onClose }: ChangeProps): ReactNode {
  const t = useTranslate()
  const { call } = useShop().api
  const finish = useFinish(onClose)
  async function save(fields: FormData): Promise<void> {
    finish(t('profile.name_changed'), await call(calls.updateProfile, { body: { name: readName(fields) } }))
  }
  return (
    <Sheet title={t('profile.change_name')} onClose={onClose}>
      <CheckedForm send={save} submitLabel={t('profile.save')}>
        <NameField defaultValue={customer.name} />
      </CheckedForm>
    </Sheet>
  )
}

export function EmailSheet({ onClose }: ChangeProps): ReactNode {
  const t = useTranslate()
  const { call } = useShop().api
  const finish = useFinish(onClose)
  const [password, setPassword] = useState<string>()
  return (
    <Sheet title={t('profile.change_email')} onClose={onClose}>
      {password === undefined ? (
        <PasswordCheck onChecked={setPassword} />
      ) : (
        <CheckedForm
          send={async (fields) => {
            const body = { new_email: readEmail(fields), password }
            finish(t('profile.email_changed'), await call(calls.changeEmail, { body }))
          }}
          blame={{ EMAIL_TAKEN: 'email', INVALID_EMAIL: 'email' }}
          submitLabel={t('profile.save')}
        >
          <EmailField label={t('profile.new_email')} />
        </CheckedForm>
      )}
    </Sheet>
  )
}

export function PhoneSheet({ customer, offer, onClose }: OfferProps): ReactNode {
  const t = useTranslate()
  const { call } = useShop().api
  const finish = useFinish(onClose)
  const [password, setPassword] = useState<string>()
  return (
    <Sheet title={t('profile.change_phone')} onClose={onClose}>
      {customer.email && password === undefined ? (
        <PasswordCheck onChecked={setPassword} />
      ) : (
        <PhoneThenCode
          purpose="change_phone"
          subject={String(customer.id)}
          field={{ label: t('profile.new_phone'), hint: t('register.phone_hint'), current: customer.phone }}
          channels={offer.channels}
          send={(phone, channel) =>
            call(calls.sendPhoneCode, { body: { new_phone: phone, password, use_otp_type: channel } })
          }
          verify={async (_, code) =>
            finish(t('profile.phone_changed'), await call(calls.changePhone, { body: { otp_code: code } }))
          }
        />
      )}
    </Sheet>
  )
}

export function PasswordSheet({ customer, offer, onClose }: OfferProps): ReactNode {
  const t = useTranslate()
  const { api, storage } = useShop()
  const finish = useFinish(onClose)
  const [current, setCurrent] = useState<string>()
  const [code, setCode] = useState<string>()
  return (
    <Sheet title={t('profile.change_password')} onClose={onClose}>
      {current === undefined && <PasswordCheck onChecked={setCurrent} />}
      {current !== undefined && code === undefined && (
        <CodeSteps
          purpose="change_password"
          subject={String(customer.id)}
          isSpentLater
          phone={customer.phone}
          channels={offer.messageChannels}
          send={(channel) =>
            api.call(calls.sendPasswordCode, { body: { password: current, use_otp_type: channel } })
          }
          verify={(typed) =>
            api.call(calls.checkPasswordCode, { body: { otp_code: typed } }).then(() => setCode(typed))
          }
        />
      )}
      {code !== undefined && (
        <>
          <Notice tone="success" icon="check">
            {t('profile.code_accepted')}
          </Notice>
          <NewPasswordForm
            username={customer.email ?? customer.phone}
            strong={offer.strongPassword}
            save={async (password) => {
              const body = { otp_code: code, new_password: password }
              finish((await api.call(calls.changePassword, { body })).message)
              openAwaitedCode(storage, 'change_password').write(null)
            }}
          />
        </>
      )}
    </Sheet>
  )
}

export function DeleteSheet({ onClose }: ChangeProps): ReactNode {
  const t = useTranslate()
  const { session, storage, router, alerts } = useShop()
  async function remove(password: string): Promise<void> {
    await session.call(calls.deleteAccount, { body: { password } })
    session.forget()
    forgetShopper(storage)
    router.navigate({ name: 'account_detail' }, { replace: true })
    alerts.success(t('profile.deleted'))
  }
  return (
    <Sheet title={t('profile.delete_title')} onClose={onClose}>
      <Notice tone="warning">{t('profile.delete_body')}</Notice>
      <CurrentPasswordForm submitLabel={t('profile.delete_yes')} variant="danger" send={remove} />
    </Sheet>
  )
}
