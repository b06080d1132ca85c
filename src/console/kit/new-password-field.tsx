import { type ReactNode, useState } from 'react'
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from '../../domain/limits.ts'
import { Button } from '../../ui/button.tsx'
import { TextField } from '../../ui/field.tsx'
import { useTools } from '../context.ts'

export function isTooShort(password: string): boolean {
  return password.length < MIN_PASSWORD_LENGTH
}

/** A form's `password`. It is typed only once, so it can be shown for checking. */
export function NewPasswordField({ label, faulty }: { label: string; faulty: boolean }): ReactNode {
  const { t } = useTools()
  const [isShown, setShown] = useState(false)
  const rule = t('password.rule', { length: MIN_PASSWORD_LENGTH })
  return (
    <TextField
      name="password"
      type={isShown ? 'text' : 'password'}
      label={label}
      autoComplete="new-password"
      autoCapitalize="none"
      spellCheck={false}
      required
      maxLength={MAX_PASSWORD_LENGTH}
      hint={rule}
      error={faulty ? t('password.too_short', { length: MIN_PASSWORD_LENGTH }) : undefined}
      after={
        <Button variant="quiet" onClick={() => setShown(!isShown)}>
          {t(isShown ? 'password.hide' : 'password.show')}
        </Button>
      }
    />
  )
}
