import { type ReactNode, useId, useState } from 'react'
import { type Combo, type ComboChoice, isChoiceAvailable } from '../../../../domain/catalog/catalog.ts'
import { sumBy } from '../../../../domain/sum.ts'
import { useTranslate } from '../../../runtime/context.ts'
import { Button } from '../../../../ui/button.tsx'
import { Choice } from '../../../../ui/choice.tsx'
import { Notice } from '../../../../ui/notice.tsx'
import { Heading, Muted, Stack } from '../../../../ui/page.tsx'
import { Thumbnail } from '../../../../ui/picture.tsx'
import { Row, RowList } from '../../../../ui/row.tsx'
import { Sheet } from '../../../../ui/sheet.tsx'
import type { Draft } from './use-draft.ts'

export function ComboSlots({ combo, draft }: { combo: Combo; draft: Draft }): ReactNode {
  const t = useTranslate()
  const [swapping, setSwapping] = useState<number | null>(null)
  const { slotVariantIds } = draft.selection
  const chosen = combo.slots.flatMap(
    (slot, index) => slot.find((each) => each.variantId === slotVariantIds[index]) ?? [],
  )

  return (
    <Stack tight>
      <div>
        <Heading>{t('combo.products')}</Heading>
        <Muted small>{t('combo.contains', { count: sumBy(chosen, (choice) => choice.quantity) })}</Muted>
      </div>
      <RowList>
        {chosen.map((choice, index) => (
          <li key={index}>
            <Row
              before={<Thumbnail photo={choice.photo} />}
              title={choice.name}
              after={
                (combo.slots[index]?.length ?? 0) > 1 && (
                  <Button
                    variant="quiet"
                    aria-label={t('combo.swap_named', choice)}
                    onClick={() => setSwapping(index)}
                  >
                    {t('combo.swap')}
                  </Button>
                )
              }
            >
              <span>
                {isChoiceAvailable(choice, draft.inCart) ? `${choice.quantity}×` : t('product.out_of_stock')}
              </span>
            </Row>
          </li>
        ))}
      </RowList>
      <Notice>{t('combo.limited_stock')}</Notice>
      {swapping !== null && (
        <SwapSheet
          slot={combo.slots[swapping] ?? []}
          variantId={slotVariantIds[swapping]}
          isAvailable={(choice) => isChoiceAvailable(choice, draft.inCart)}
          onApply={(variantId) => draft.change({ slotVariantIds: slotVariantIds.with(swapping, variantId) })}
          onClose={() => setSwapping(null)}
        />
      )}
    </Stack>
  )
}

interface SwapSheetProps {
  slot: ComboChoice[]
  variantId: number | undefined
  isAvailable: (choice: ComboChoice) => boolean
  onApply: (variantId: number) => void
  onClose: () => void
}

function SwapSheet({ slot, variantId, isAvailable, onApply, onClose }: SwapSheetProps): ReactNode {
  const t = useTranslate()
  const name = useId()
  const [chosenId, setChosenId] = useState(variantId)
  function apply(): void {
    if (chosenId !== undefined) onApply(chosenId)
    onClose()
  }
  return (
    <Sheet
      title={t('combo.swap_title')}
      actions={<Button onClick={apply}>{t('common.apply')}</Button>}
      onClose={onClose}
    >
      <div role="radiogroup" aria-label={t('combo.swap_title')}>
        {slot.map((choice) => (
          <Choice
            key={choice.variantId}
            type="radio"
            name={name}
            before={<Thumbnail photo={choice.photo} />}
            label={choice.name}
            detail={isAvailable(choice) ? `${choice.quantity}×` : t('product.out_of_stock')}
            checked={choice.variantId === chosenId}
            disabled={!isAvailable(choice)}
            onChange={() => setChosenId(choice.variantId)}
          />
        ))}
      </div>
    </Sheet>
  )
}
