import type { ReactNode } from 'react'
import type { ButtonVariant } from '../../../../ui/button.tsx'
import { useCustomer } from '../../../entities/session/use-customer.ts'
import { useShop, useTranslate } from '../../../runtime/context.ts'
import { checkPassword } from '../api/profile.ts'
import { CheckedForm } from '../forms/checked-form.tsx'
import { KnownUsername, passwordFault, PasswordField, readPassword } from '../forms/fields.tsx'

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
      check={(fields) => ({ password: passwordFault(fields, t) })}
      send={(fields) => send(readPassword(fields))}
      blame={{ WRONG_PASSWORD: 'password' }}
    >
      {(faults) => (
        <>
          <KnownUsername value={customer?.email ?? customer?.phone ?? ''} />
          <PasswordField
            label={t('profile.current_password')}
            hint={t('profile.password_hint')}
            error={faults.password}
          />
        </>
      )}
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
      send={(password) => checkPassword(session, password).then(() => onChecked(password))}
    />
  )
}
