import {
  type CountryCode,
  getCountries,
  getCountryCallingCode,
  isSupportedCountry,
  parsePhoneNumberFromString,
} from 'libphonenumber-js/min'
import { type ReactNode, useMemo, useState } from 'react'
import { normalizePhone } from '../../../../domain/phone.ts'
import { fieldText } from '../../../../ui/field.tsx'
import { Icon } from '../../../../ui/icon.tsx'
import { useTranslate, useView } from '../../../runtime/context.ts'
import { CheckedField, type FieldProps } from './checked-form.tsx'
import styles from './phone-field.module.css'

const PREFERRED: CountryCode[] = ['ID', 'SG', 'MY']

/** The number in a form that holds a `PhoneField`, in international form; empty if it is not one. */
export function readPhone(fields: FormData): string {
  const country = fieldText(fields, 'country')
  return normalizePhone(fieldText(fields, 'phone'), isSupportedCountry(country) ? country : 'ID') ?? ''
}

interface PhoneFieldProps extends FieldProps {
  /** In international form. */
  defaultValue?: string
  /** A number that will not do because it is theirs already. */
  current?: string
}

export function PhoneField({ defaultValue = '', current, ...props }: PhoneFieldProps): ReactNode {
  const t = useTranslate()
  const { locale } = useView()
  // The picker shows the country's code, so the field must not repeat it.
  const given = parsePhoneNumberFromString(defaultValue)
  const [country, setCountry] = useState(given?.country ?? 'ID')
  const options = useMemo(() => countryOptions(locale), [locale])

  function check(fields: FormData): string | false {
    if (!fieldText(fields, 'phone').trim()) return t('validation.phone_required')
    if (!readPhone(fields)) return t('validation.phone_invalid')
    return readPhone(fields) === current && t('account.cannot_use_same_phone_number')
  }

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
    <CheckedField
      name="phone"
      type="tel"
      label={t('login.phone')}
      autoComplete="tel"
      maxLength={40}
      check={check}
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
