import { type ReactNode, useState } from 'react'
import { formatNumber } from '../../../domain/numbers.ts'
import { likelyTendered } from '../../../domain/payments/tendered.ts'
import { amountInText } from '../../../ui/amount-in-text.ts'
import { Chip } from '../../../ui/button.tsx'
import { TextField } from '../../../ui/field.tsx'
import { useTranslate } from '../../runtime/context.ts'
import styles from './methods.module.css'
import type { Tendering } from './use-tendering.ts'

const rupiah = (amount: number): string => amountInText(amount, 'IDR')

export function TenderedChoice({ total, said, say, amount, refusal }: Tendering): ReactNode {
  const t = useTranslate()
  const [choseOther, setChoseOther] = useState(false)
  const likely = likelyTendered(total)
  // A chip may go when the total changes, and its amount must stay in sight.
  const isOther = choseOther || (typeof said === 'number' && !likely.includes(said))

  function chip(label: string, value: typeof said): ReactNode {
    const isOn = isOther ? value === null : value !== null && value === said
    function toggle(): void {
      setChoseOther(value === null && !isOn)
      say(isOn ? null : value)
    }
    return (
      <Chip key={label} active={isOn} aria-pressed={isOn} onClick={toggle}>
        {label}
      </Chip>
    )
  }

  function type(text: string): void {
    setChoseOther(true)
    say(Number(text.replace(/\D/g, '').slice(0, 12)) || null)
  }

  return (
    <fieldset className={styles.tendered}>
      <legend>{t('tendered.title')}</legend>
      <div className={styles.notes}>
        {chip(t('tendered.exact'), 'exact')}
        {likely.map((sum) => chip(rupiah(sum), sum))}
        {chip(t('tendered.other'), null)}
      </div>
      {isOther && (
        <TextField
          label={t('tendered.field')}
          inputMode="numeric"
          autoComplete="off"
          value={amount ? formatNumber(amount, 'id') : ''}
          error={refusal ? t(`tendered.${refusal.reason}`, { limit: rupiah(refusal.limit) }) : undefined}
          onChange={(event) => type(event.target.value)}
        />
      )}
      <output>
        {amount && amount > total && !refusal
          ? t('tendered.change', { change: rupiah(amount - total) })
          : null}
      </output>
    </fieldset>
  )
}
