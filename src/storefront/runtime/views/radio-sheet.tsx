import { type ReactNode, useState } from 'react'
import { Button } from '../../../ui/button.tsx'
import { type RadioOption, Radios } from '../../../ui/radios.tsx'
import { Sheet } from '../../../ui/sheet.tsx'
import { useTranslate } from '../context.ts'

interface RadioSheetProps<Value> {
  title: string
  options: RadioOption<Value>[]
  initial: Value
  onApply: (value: Value) => void
  onClose: () => void
}

/** A choice that takes effect only once it is applied. */
export function RadioSheet<Value>({
  title,
  options,
  initial,
  onApply,
  onClose,
}: RadioSheetProps<Value>): ReactNode {
  const t = useTranslate()
  const [chosen, setChosen] = useState(initial)
  const apply = <Button onClick={() => onApply(chosen)}>{t('common.apply')}</Button>
  return (
    <Sheet title={title} actions={apply} onClose={onClose}>
      <div role="radiogroup" aria-label={title}>
        <Radios options={options} value={chosen} onChange={setChosen} />
      </div>
    </Sheet>
  )
}
