import { type ReactNode, useId, useState } from 'react'
import { STATUS_FILTERS, type StatusFilter } from '../../../../contract/shop/order-codes.ts'
import { useShop, useTranslate } from '../../../runtime/context.ts'
import { Button } from '../../../../ui/button.tsx'
import { Choice } from '../../../../ui/choice.tsx'
import { fieldText, TextField } from '../../../../ui/field.tsx'
import { ButtonRow, Form } from '../../../../ui/page.tsx'
import { Sheet } from '../../../../ui/sheet.tsx'
import { dateAt } from './order-filter.ts'

interface FilterSheetProps<Value> {
  value: Value | undefined
  onApply: (value: Value | undefined) => void
  onClose: () => void
}

export function StatusSheet({ value, onApply, onClose }: FilterSheetProps<StatusFilter>): ReactNode {
  const t = useTranslate()
  const name = useId()
  const [chosen, setChosen] = useState(value)
  return (
    <Sheet
      title={t('orders.status')}
      actions={<Button onClick={() => onApply(chosen)}>{t('common.apply')}</Button>}
      onClose={onClose}
    >
      <div role="radiogroup" aria-label={t('orders.status')}>
        {[undefined, ...STATUS_FILTERS].map((option) => (
          <Choice
            key={option ?? 'all'}
            type="radio"
            name={name}
            label={t(`orders.status_${option ?? 'all'}`)}
            checked={option === chosen}
            onChange={() => setChosen(option)}
          />
        ))}
      </div>
    </Sheet>
  )
}

export function DateSheet({ value, onApply, onClose }: FilterSheetProps<string>): ReactNode {
  const t = useTranslate()
  const today = dateAt(useShop().api.now())
  const [isTooLate, setIsTooLate] = useState(false)

  // The picker stops at today, but a date can also be typed.
  function submit(fields: FormData): void {
    const date = fieldText(fields, 'date')
    if (date > today || date.length > today.length) setIsTooLate(true)
    else onApply(date || undefined)
  }

  return (
    <Sheet title={t('orders.date')} onClose={onClose}>
      <Form onSubmit={submit}>
        <TextField
          name="date"
          type="date"
          label={t('orders.ordered_on')}
          max={today}
          defaultValue={value ?? today}
          error={isTooLate ? t('orders.date_too_late') : undefined}
        />
        <ButtonRow>
          <Button variant="secondary" onClick={() => onApply(undefined)}>
            {t('common.reset')}
          </Button>
          <Button type="submit">{t('common.apply')}</Button>
        </ButtonRow>
      </Form>
    </Sheet>
  )
}
