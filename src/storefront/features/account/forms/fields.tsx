import { type ComponentProps, type ReactNode, useState } from 'react'
import { normalizeEmail } from '../../../../domain/email.ts'
import { MAX_NAME_LENGTH, MAX_PASSWORD_LENGTH } from '../../../../domain/limits.ts'
import { passwordProblem } from '../../../../domain/password.ts'
import type { Translate } from '../../../i18n/texts.ts'
import { useTranslate } from '../../../runtime/context.ts'
import { IconButton } from '../../../../ui/button.tsx'
import { fieldText, TextField } from '../../../../ui/field.tsx'
import { EYE, EYE_CROSSED } from '../../../../ui/glyphs.ts'
import styles from './account-fields.module.css'

// Each field has the reading and the check that go with it.

type FieldProps = ComponentProps<'input'> & { error?: string; label?: string; hint?: string }

export const readName = (fields: FormData): string => fieldText(fields, 'name').trim()

export const nameFault = (fields: FormData, t: Translate): string | false =>
  !readName(fields) && t('validation.name_required')

export function NameField(props: FieldProps): ReactNode {
  const t = useTranslate()
  return (
    <TextField
      name="name"
      label={t('login.name')}
      autoComplete="name"
      required
      maxLength={MAX_NAME_LENGTH}
      {...props}
    />
  )
}

export const readEmail = (fields: FormData): string => normalizeEmail(fieldText(fields, 'email')) ?? ''

export function emailFault(fields: FormData, t: Translate): string | false {
  if (!fieldText(fields, 'email').trim()) return t('validation.email_required')
  return !readEmail(fields) && t('validation.email_invalid')
}

export function EmailField(props: FieldProps): ReactNode {
  const t = useTranslate()
  return (
    <TextField
      name="email"
      type="email"
      label={t('login.email')}
      autoComplete="email"
      required
      maxLength={254}
      {...props}
    />
  )
}

export const readPassword = (fields: FormData): string => fieldText(fields, 'password')

export const passwordFault = (fields: FormData, t: Translate): string | false =>
  !readPassword(fields) && t('validation.password_required')

export const passwordRule = (strong: boolean, t: Translate): string =>
  t(strong ? 'validation.password_strong' : 'validation.password_length')

export function newPasswordFault(fields: FormData, strong: boolean, t: Translate): string | false {
  return passwordProblem(readPassword(fields), strong) !== null && passwordRule(strong, t)
}

export function PasswordField(props: FieldProps): ReactNode {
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
    <TextField
      name="password"
      type={isShown ? 'text' : 'password'}
      label={t('login.password')}
      autoComplete="current-password"
      autoCapitalize="none"
      spellCheck={false}
      required
      maxLength={MAX_PASSWORD_LENGTH}
      after={toggle}
      {...props}
    />
  )
}

/** Tells a password manager whose password a form is about. */
export function KnownUsername({ value }: { value: string }): ReactNode {
  return <input hidden readOnly name="username" autoComplete="username" value={value} />
}
