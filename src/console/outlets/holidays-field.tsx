import { type FocusEvent, type ReactNode, useState } from 'react'
import { MAX_HOLIDAYS } from '../../contract/console/outlets.ts'
import { addDays, DAY, isDate } from '../../domain/time/zoned-time.ts'
import { Button, Chip } from '../../ui/button.tsx'
import { ChoiceGroup } from '../../ui/choice.tsx'
import { TextField } from '../../ui/field.tsx'
import { Muted, Stack } from '../../ui/page.tsx'
import { useTools } from '../context.ts'
import { Chips } from '../kit/chips.tsx'
import { formatDay } from '../kit/format-day.ts'
import { FieldRow } from '../kit/section-page.tsx'

interface HolidaysFieldProps {
  holidays: string[]
  onChange: (holidays: string[]) => void
}

export function HolidaysField({ holidays, onChange }: HolidaysFieldProps): ReactNode {
  const { t, locale } = useTools()
  const [first, setFirst] = useState('')
  const [last, setLast] = useState('')
  const [fault, setFault] = useState<string>()

  function add(): void {
    const length = isDate(first) ? (Date.parse(last || first) - Date.parse(first)) / DAY + 1 : NaN
    if (!(length >= 1)) return setFault(t('outlets.holiday_invalid'))
    if (holidays.length + length > MAX_HOLIDAYS)
      return setFault(t('outlets.holidays_full', { max: MAX_HOLIDAYS }))
    const days = Array.from({ length }, (_, index) => addDays(first, index))
    onChange([...new Set([...holidays, ...days])].toSorted())
    setFirst('')
    setLast('')
    setFault(undefined)
  }

  /** A date that was chosen and never added would otherwise be lost on saving. */
  function addOnLeaving({ currentTarget, relatedTarget }: FocusEvent): void {
    const isStillHere = currentTarget.closest('fieldset')?.contains(relatedTarget) || !document.hasFocus()
    if (first && !isStillHere) add()
  }

  return (
    <ChoiceGroup legend={t('outlets.holidays')}>
      <Stack tight>
        <Muted small>{t('outlets.holidays_hint')}</Muted>
        <Chips>
          {holidays.map((date) => (
            <Chip
              key={date}
              icon="close"
              aria-label={t('outlets.remove_holiday', { date: formatDay(date, locale) })}
              onClick={() => onChange(holidays.filter((other) => other !== date))}
            >
              {formatDay(date, locale)}
            </Chip>
          ))}
        </Chips>
        <FieldRow>
          <TextField
            label={t('outlets.holiday_first')}
            error={first || last ? fault : undefined}
            type="date"
            value={first}
            onChange={({ target }) => setFirst(target.value)}
            onBlur={addOnLeaving}
          />
          <TextField
            label={t('outlets.holiday_last')}
            type="date"
            min={first}
            value={last}
            onChange={({ target }) => setLast(target.value)}
            onBlur={addOnLeaving}
          />
        </FieldRow>
        <Button
          variant="secondary"
          icon="plus"
          disabled={!first && !last}
          onClick={add}
          onBlur={addOnLeaving}
        >
          {t('outlets.add_holiday')}
        </Button>
      </Stack>
    </ChoiceGroup>
  )
}
