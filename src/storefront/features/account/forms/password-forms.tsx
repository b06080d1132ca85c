import type { ReactNode } from 'react'
import { checkPassword } from '../../../../contract/shop/profile.ts'
import type { ButtonVariant } from '../../../../ui/button.tsx'
import { useCustomer } from '../../../entities/session/use-customer.ts'
import { useShop, useTranslate } from '../../../runtime/context.ts'
import { CheckedForm } from './checked-form.tsx'
import { KnownUsername, NewPasswordField, PasswordField, readPassword } from './fields.tsx'

interface NewPasswordFormProps {
  username: string
  strong: boolean
  save: (password: string) => Promise<void>
}

export function NewPasswordForm({ username, strong, save }: NewPasswordFormProps): ReactNode {
  const t = useTranslate()
  return (
    <CheckedForm
      send={(fields) => save(readPassword(fields))}
      blame={{ WEAK_PASSWORD: 'password' }}
      submitLabel={t('profile.save_password')}
    >
      <KnownUsername value={username} />
      <NewPasswordField label={t('profile.new_password')} strong={strong} />
    </CheckedForm>
  )
}

interface CurrentPasswordFormProps {
  submitLabel: string
  variant?: ButtonVariant
  send: (password: string) => Promise<void>
}

export function CurrentPasswordForm({ send, ...button }: CurrentPasswordFormProps): ReactNode {
  const t = useTranslate()
  const customer = useCustomer()
  return (
    <CheckedForm
      {...button}
      send={(fields) => send(readPassword(fields))}
      blame={{ WRONG_PASSWORD: 'password' }}
    >
      <KnownUsername value={customer?.email ?? customer?.phone ?? ''} />
      <PasswordField label={t('profile.current_password')} hint={t('profile.password_hint')} />
    </CheckedForm>
  )
}

/** Only an early warning: the call that makes the change is sent the password too. */
export function PasswordCheck({ onChecked }: { onChecked: (password: string) => void }): ReactNode {
  const t = useTranslate()
  const { session } = useShop()
  return (
    <CurrentPasswordForm
      submitLabel={t('code.continue')}
      send={(password) => session.call(checkPassword, { body: { password } }).then(() => onChecked(password))}
    />
  )
}
