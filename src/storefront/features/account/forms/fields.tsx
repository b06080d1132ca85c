import { type ComponentProps, type ReactNode, useState } from 'react'
import { normalizeEmail } from '../../../../domain/email.ts'
import { MAX_NAME_LENGTH, MAX_PASSWORD_LENGTH } from '../../../../domain/limits.ts'
import { passwordProblem } from '../../../../domain/password.ts'
import { IconButton } from '../../../../ui/button.tsx'
import { fieldText } from '../../../../ui/field.tsx'
import { EYE, EYE_CROSSED } from '../../../../ui/glyphs.ts'
import { useTranslate } from '../../../runtime/context.ts'
import { CheckedField, type FieldProps } from './checked-form.tsx'
import styles from './account-fields.module.css'

export const readName = (fields: FormData): string => fieldText(fields, 'name').trim()
export const readEmail = (fields: FormData): string => normalizeEmail(fieldText(fields, 'email')) ?? ''
export const readPassword = (fields: FormData): string => fieldText(fields, 'password')

export function NameField(props: FieldProps): ReactNode {
  const t = useTranslate()
  return (
    <CheckedField
      name="name"
      label={t('login.name')}
      autoComplete="name"
      maxLength={MAX_NAME_LENGTH}
      check={(fields) => !readName(fields) && t('validation.name_required')}
      {...props}
    />
  )
}

export function EmailField(props: FieldProps): ReactNode {
  const t = useTranslate()
  function check(fields: FormData): string | false {
    if (!fieldText(fields, 'email').trim()) return t('validation.email_required')
    return !readEmail(fields) && t('validation.email_invalid')
  }
  return (
    <CheckedField
      name="email"
      type="email"
      label={t('login.email')}
      autoComplete="email"
      maxLength={254}
      check={check}
      {...props}
    />
  )
}

export function PasswordField(props: Partial<ComponentProps<typeof CheckedField>>): ReactNode {
  const t = useTranslate()
  const [isShown, setShown] = useState(false)
  const toggle = (
    <IconButton
      icon={isShown ? EYE_CROSSED : EYE}
      label={t(isShown ? 'login.hide_password' : 'login.show_password')}
      className={styles.reveal}
      onClick={() => setShown(!isShown)}
    />
  )
  return (
    <CheckedField
      name="password"
      type={isShown ? 'text' : 'password'}
      label={t('login.password')}
      autoComplete="current-password"
      autoCapitalize="none"
      spellCheck={false}
      maxLength={MAX_PASSWORD_LENGTH}
      after={toggle}
      check={(fields) => !readPassword(fields) && t('validation.password_required')}
      {...props}
    />
  )
}

export function NewPasswordField({ strong, ...props }: FieldProps & { strong: boolean }): ReactNode {
  const t = useTranslate()
  const rule = t(strong ? 'validation.password_strong' : 'validation.password_length')
  const check = (fields: FormData): string | false =>
    passwordProblem(readPassword(fields), strong) !== null && rule
  return <PasswordField {...props} autoComplete="new-password" hint={rule} check={check} />
}

/** Tells a password manager whose password a form is about. */
export function KnownUsername({ value }: { value: string }): ReactNode {
  return <input hidden readOnly name="username" autoComplete="username" value={value} />
}
