import {
  type CountryCode,
  getCountries,
  getCountryCallingCode,
  isSupportedCountry,
  parsePhoneNumberFromString,
} from 'libphonenumber-js/min'
import { type ComponentProps, type ReactNode, useMemo, useState } from 'react'
import { normalizePhone } from '../../../../domain/phone.ts'
import type { Translate } from '../../../i18n/texts.ts'
import { useTranslate, useView } from '../../../runtime/context.ts'
import { fieldText, TextField } from '../../../../ui/field.tsx'
import { Icon } from '../../../../ui/icon.tsx'
import styles from './phone-field.module.css'

const PREFERRED: CountryCode[] = ['ID', 'SG', 'MY']

/** The number in a form that holds a `PhoneField`, in international form; empty if it is not one. */
export function readPhone(fields: FormData): string {
  const country = fieldText(fields, 'country')
  return normalizePhone(fieldText(fields, 'phone'), isSupportedCountry(country) ? country : 'ID') ?? ''
}

export function phoneFault(fields: FormData, t: Translate): string | false {
  if (!fieldText(fields, 'phone').trim()) return t('validation.phone_required')
  return !readPhone(fields) && t('validation.phone_invalid')
}

interface PhoneFieldProps extends ComponentProps<'input'> {
  /** In international form. */
  defaultValue?: string
  error?: string
  label?: string
  hint?: string
}

export function PhoneField({ defaultValue = '', ...props }: PhoneFieldProps): ReactNode {
  const t = useTranslate()
  const { locale } = useView()
  // The picker shows the country's code, so the field must not repeat it.
  const given = parsePhoneNumberFromString(defaultValue)
  const [country, setCountry] = useState(given?.country ?? 'ID')
  const options = useMemo(() => countryOptions(locale), [locale])
  const countryPicker = (
    <span className={styles.country}>
      <span aria-hidden="true">+{getCountryCallingCode(country)}</span>
      <Icon name="down" />
      <select
        name="country"
        aria-label={t('login.country')}
        autoComplete="off"
        value={country}
        onChange={({ target }) => isSupportedCountry(target.value) && setCountry(target.value)}
      >
        {options}
      </select>
    </span>
  )
  return (
    <TextField
      name="phone"
      type="tel"
      label={t('login.phone')}
      autoComplete="tel"
      required
      maxLength={40}
      defaultValue={given?.country ? given.nationalNumber : defaultValue}
      before={countryPicker}
      {...props}
    />
  )
}

function countryOptions(locale: string): ReactNode[] {
  const names = new Intl.DisplayNames(locale, { type: 'region' })
  const named = (code: CountryCode): { code: CountryCode; name: string } => ({
    code,
    name: names.of(code) ?? code,
  })
  const others = getCountries()
    .filter((code) => !PREFERRED.includes(code))
    .map(named)
    .toSorted((a, b) => a.name.localeCompare(b.name, locale))
  return [...PREFERRED.map(named), ...others].map(({ code, name }) => (
    <option key={code} value={code}>
      {`${name} (+${getCountryCallingCode(code)})`}
    </option>
  ))
}
