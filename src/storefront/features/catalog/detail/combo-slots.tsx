import { type ReactNode, useState } from 'react'
import { type Combo, type ComboChoice, isChoiceAvailable } from '../../../../domain/catalog/catalog.ts'
import { sumBy } from '../../../../domain/sum.ts'
import { Button } from '../../../../ui/button.tsx'
import { Notice } from '../../../../ui/notice.tsx'
import { Heading, Muted, Stack } from '../../../../ui/page.tsx'
import { Thumbnail } from '../../../../ui/picture.tsx'
import type { RadioOption } from '../../../../ui/radios.tsx'
import { Row, RowList } from '../../../../ui/row.tsx'
import { useTranslate } from '../../../runtime/context.ts'
import { RadioSheet } from '../../../runtime/views/radio-sheet.tsx'
import type { Draft } from './use-draft.ts'

export function ComboSlots({ combo, draft }: { combo: Combo; draft: Draft }): ReactNode {
  const t = useTranslate()
  const [swapping, setSwapping] = useState<number | null>(null)
  const { slotVariantIds } = draft.selection
  const chosen = combo.slots.flatMap(
    (slot, index) => slot.find((each) => each.variantId === slotVariantIds[index]) ?? [],
  )
  const describe = (choice: ComboChoice): string =>
    isChoiceAvailable(choice, draft.inCart) ? `${choice.quantity}×` : t('product.out_of_stock')
  const optionFor = (choice: ComboChoice): RadioOption<number> => ({
    value: choice.variantId,
    before: <Thumbnail photo={choice.photo} />,
    label: choice.name,
    detail: describe(choice),
    disabled: !isChoiceAvailable(choice, draft.inCart),
  })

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
              <span>{describe(choice)}</span>
            </Row>
          </li>
        ))}
      </RowList>
      <Notice>{t('combo.limited_stock')}</Notice>
      {swapping !== null && (
        <RadioSheet
          title={t('combo.swap_title')}
          options={combo.slots[swapping]?.map(optionFor) ?? []}
          initial={slotVariantIds[swapping]}
          onApply={(variantId) => {
            if (variantId !== undefined)
              draft.change({ slotVariantIds: slotVariantIds.with(swapping, variantId) })
            setSwapping(null)
          }}
          onClose={() => setSwapping(null)}
        />
      )}
    </Stack>
  )
}
