import { type ReactNode, useState } from 'react'
import * as profile from '../api/profile.ts'
import { forgetChoices } from '../../../entities/checkout/checkout-choices.ts'
import { useShop, useTranslate } from '../../../runtime/context.ts'
import type { Customer } from '../../../entities/session/session.ts'
import { Notice } from '../../../../ui/notice.tsx'
import { Sheet } from '../../../../ui/sheet.tsx'
import { openAwaitedCode } from '../codes/awaited-code.ts'
import { CodeSteps } from '../codes/code-steps.tsx'
import { PhoneThenCode } from '../codes/phone-then-code.tsx'
import { CheckedForm } from '../forms/checked-form.tsx'
import { emailFault, EmailField, nameFault, NameField, readEmail, readName } from '../forms/fields.tsx'
import { NewPasswordForm } from '../forms/new-password-form.tsx'
import type { AccountOffer } from '../use-account-settings.ts'
import { CurrentPasswordForm, PasswordCheck } from './password-check.tsx'

interface ChangeProps {
  customer: Customer
  onClose: () => void
}

/** Closes the sheet and confirms the change. */
function useFinish(onClose: () => void): (confirmation: string) => void {
  const { alerts } = useShop()
  return (confirmation) => {
    onClose()
    alerts.success(confirmation)
  }
}

export function NameSheet({ customer, onClose }: ChangeProps): ReactNode {
  const t = useTranslate()
  const { session } = useShop()
  const finish = useFinish(onClose)
  return (
    <Sheet title={t('profile.change_name')} onClose={onClose}>
      <CheckedForm
        check={(fields) => ({ name: nameFault(fields, t) })}
        send={(fields) =>
          profile
            .updateProfile(session, { name: readName(fields) })
            .then(() => finish(t('profile.name_changed')))
        }
        submitLabel={t('profile.save')}
      >
        {(faults) => <NameField defaultValue={customer.name} error={faults.name} />}
      </CheckedForm>
    </Sheet>
  )
}

export function EmailSheet({ onClose }: ChangeProps): ReactNode {
  const t = useTranslate()
  const { session } = useShop()
  const finish = useFinish(onClose)
  const [password, setPassword] = useState<string>()
  return (
    <Sheet title={t('profile.change_email')} onClose={onClose}>
      {password === undefined ? (
        <PasswordCheck onChecked={setPassword} />
      ) : (
        <CheckedForm
          check={(fields) => ({ email: emailFault(fields, t) })}
          send={(fields) =>
            profile
              .changeEmail(session, readEmail(fields), password)
              .then(() => finish(t('profile.email_changed')))
          }
          blame={{ EMAIL_TAKEN: 'email', INVALID_EMAIL: 'email' }}
          submitLabel={t('profile.save')}
        >
          {(faults) => <EmailField label={t('profile.new_email')} error={faults.email} />}
        </CheckedForm>
      )}
    </Sheet>
  )
}

export function PhoneSheet({ customer, offer, onClose }: ChangeProps & { offer: AccountOffer }): ReactNode {
  const t = useTranslate()
  const { session } = useShop()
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
          label={t('profile.new_phone')}
          hint={t('register.phone_hint')}
          current={customer.phone}
          channels={offer.channels}
          send={(phone, channel) => profile.sendPhoneCode(session, phone, password, channel)}
          verify={(_, code) =>
            profile.changePhone(session, code).then(() => finish(t('profile.phone_changed')))
          }
        />
      )}
    </Sheet>
  )
}

export function PasswordSheet({
  customer,
  offer,
  onClose,
}: ChangeProps & { offer: AccountOffer }): ReactNode {
  const t = useTranslate()
  const { session, storage } = useShop()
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
          send={(channel) => profile.sendPasswordCode(session, current, channel)}
          verify={(typed) => profile.checkPasswordCode(session, typed).then(() => setCode(typed))}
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
              finish(await profile.changePassword(session, code, password))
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
    await profile.deleteAccount(session, password)
    forgetChoices(storage)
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
