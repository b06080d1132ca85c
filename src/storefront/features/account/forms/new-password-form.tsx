import type { ReactNode } from 'react'
import { useTranslate } from '../../../runtime/context.ts'
import { CheckedForm } from './checked-form.tsx'
import { KnownUsername, newPasswordFault, PasswordField, passwordRule, readPassword } from './fields.tsx'

interface NewPasswordFormProps {
  username: string
  strong: boolean
  save: (password: string) => Promise<void>
}

export function NewPasswordForm({ username, strong, save }: NewPasswordFormProps): ReactNode {
  const t = useTranslate()
  return (
    <CheckedForm
      check={(fields) => ({ password: newPasswordFault(fields, strong, t) })}
      send={(fields) => save(readPassword(fields))}
      blame={{ WEAK_PASSWORD: 'password' }}
      submitLabel={t('profile.save_password')}
    >
      {(faults) => (
        <>
          <KnownUsername value={username} />
          <PasswordField
            label={t('profile.new_password')}
            autoComplete="new-password"
            hint={passwordRule(strong, t)}
            error={faults.password}
          />
        </>
      )}
    </CheckedForm>
  )
}
