import type { ReactNode } from 'react'
import { useTranslate } from '../../../runtime/context.ts'
import { CheckedForm } from './checked-form.tsx'
import { phoneFault, PhoneField, readPhone } from './phone-field.tsx'

export interface PhoneFormProps {
  label?: string
  hint: string
  /** What was given before, when the shopper comes back to correct it. */
  initial?: string
  /** A number that will not do because it is theirs already. */
  current?: string
  onPhone: (phone: string) => void
}

/** The first step of anything that sends a code to a number that the shopper names. */
export function PhoneForm({ label, hint, initial, current, onPhone }: PhoneFormProps): ReactNode {
  const t = useTranslate()
  return (
    <CheckedForm
      check={(fields) => ({
        phone:
          phoneFault(fields, t) ||
          (readPhone(fields) === current && t('account.cannot_use_same_phone_number')),
      })}
      send={(fields) => onPhone(readPhone(fields))}
      submitLabel={t('code.continue')}
    >
      {(faults) => (
        <PhoneField
          label={label ?? t('login.phone')}
          hint={hint}
          defaultValue={initial}
          error={faults.phone}
        />
      )}
    </CheckedForm>
  )
}
