import { type ReactNode, useId, useState } from 'react'
import type { Special } from '../../../domain/catalog/catalog.ts'
import { useTranslate } from '../../runtime/context.ts'
import { Button } from '../../../ui/button.tsx'
import { Choice } from '../../../ui/choice.tsx'
import { Sheet } from '../../../ui/sheet.tsx'

const OPTIONS: (Special | null)[] = [null, 'featured', 'new_release', 'popular', 'preorder', 'sale']

interface SpecialSheetProps {
  special: Special | null
  onApply: (special: Special | null) => void
  onClose: () => void
}

export function SpecialSheet({ special, onApply, onClose }: SpecialSheetProps): ReactNode {
  const t = useTranslate()
  const name = useId()
  const [chosen, setChosen] = useState(special)
  return (
    <Sheet
      title={t('menu.special')}
      actions={<Button onClick={() => onApply(chosen)}>{t('common.apply')}</Button>}
      onClose={onClose}
    >
      <div role="radiogroup" aria-label={t('menu.special')}>
        {OPTIONS.map((option) => (
          <Choice
            key={option}
            type="radio"
            name={name}
            label={t(`special.${option ?? 'all'}`)}
            checked={option === chosen}
            onChange={() => setChosen(option)}
          />
        ))}
      </div>
    </Sheet>
  )
}
