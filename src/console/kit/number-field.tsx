import { type ReactNode, useState } from 'react'
import { decimalsOf } from '../../domain/money.ts'
import { formatNumber } from '../../domain/numbers.ts'
import { TextField } from '../../ui/field.tsx'
import { useShift, useTools } from '../context.ts'
import styles from './number-field.module.css'
import { readTypedNumber } from './typed-number.ts'

const MAX_AMOUNT = 1_000_000_000

interface NumberFieldProps {
  label: string
  hint?: string
  error?: string
  placeholder?: string
  /** Null is an empty field. */
  value: number | null
  /** Gets only numbers within the limits. Other text marks the field as faulty, which stops its form. */
  onChange: (value: number | null) => void
  decimals?: number
  min?: number
  max?: number
  prefix?: string
  suffix?: string
}

export function NumberField({
  value,
  onChange,
  decimals = 0,
  min = 0,
  max = MAX_AMOUNT,
  prefix,
  suffix,
  error,
  ...field
}: NumberFieldProps): ReactNode {
  const { t, locale } = useTools()
  // What was typed shows for as long as the value is the one that it led to, or failed to change.
  const [typed, setTyped] = useState<{ text: string; value: number | null; fault?: string }>()
  const current =
    typed && (typed.value === value || (typed.value === null && value === 0)) ? typed : undefined

  function type(text: string): void {
    const number = text.trim() === '' ? null : readTypedNumber(text, decimals)
    const fault = number === null ? undefined : faultIn(number)
    setTyped({ text, fault, value: fault ? value : number })
    if (!fault) onChange(number)
  }

  function faultIn(number: number): string | undefined {
    if (Number.isNaN(number)) return decimals === 0 ? t('field.whole') : t('field.decimal', { decimals })
    return number < min || number > max
      ? t('field.between', { min, max: formatNumber(max, locale) })
      : undefined
  }

  const plain = value === null ? '' : String(value).replace('.', locale === 'id' ? ',' : '.')
  return (
    <TextField
      {...field}
      inputMode={min < 0 ? 'text' : decimals === 0 ? 'numeric' : 'decimal'}
      autoComplete="off"
      before={prefix && <span className={styles.prefix}>{prefix}</span>}
      after={suffix && <span className={styles.suffix}>{suffix}</span>}
      value={current?.text ?? (prefix === 'Rp' && value ? formatNumber(value, 'id') : plain)}
      error={current?.fault ?? error}
      onChange={(event) => type(event.target.value)}
    />
  )
}

/** In major units of the store's currency, as on the wire. */
export function MoneyField(props: Omit<NumberFieldProps, 'decimals' | 'prefix'>): ReactNode {
  const currency = useShift().staff.store.currency_id
  return (
    <NumberField {...props} decimals={decimalsOf(currency)} prefix={currency === 'IDR' ? 'Rp' : currency} />
  )
}
