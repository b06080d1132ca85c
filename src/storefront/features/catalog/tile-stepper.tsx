import { type MouseEvent, type ReactNode, useState } from 'react'
import { hasChoices, type Item } from '../../../domain/catalog/catalog.ts'
import type { Line } from '../../../domain/catalog/line.ts'
import { minQuantity } from '../../../domain/catalog/quantity.ts'
import { classes } from '../../../ui/classes.ts'
import { Icon } from '../../../ui/icon.tsx'
import { useShop, useTranslate } from '../../runtime/context.ts'
import { deferredSheet } from '../../runtime/views/deferred-sheet.tsx'
import { isLineOf } from './filter.ts'
import { useAdd } from './use-add.ts'
import styles from './tile.module.css'

const LinesSheet = deferredSheet(async () => (await import('./sheets.tsx')).LinesSheet)

interface TileStepperProps {
  item: Item
  inCart: number
  onEmptied: (event: MouseEvent) => void
}

/**
 * The plus never moves, so taps in a row all count. Where a tap could mean more than one line, a sheet asks which.
 * Until a product with choices is in the cart, its plus is only part of the link to them.
 */
export function TileStepper({ item, inCart, onEmptied }: TileStepperProps): ReactNode {
  const t = useTranslate()
  const { cart } = useShop()
  const add = useAdd(item)
  const [isAsking, setAsking] = useState(false)
  const isCounted = inCart > 0

  function more(): void {
    if (hasChoices(item)) return setAsking(true)
    const quantity = Math.max(1, minQuantity(item) - inCart)
    void add({ variantId: null, addonIds: [], slotVariantIds: [], note: '', quantity })
  }

  function less(event: MouseEvent): void {
    const isOwn = (line: Line): boolean => isLineOf(item, line)
    if (cart.$contents.get().lines.filter(isOwn).length > 1) return setAsking(true)
    // Fewer than the minimum cannot be bought, so the step below it is none.
    const isLast = inCart <= minQuantity(item)
    cart.update(({ lines }) => ({
      lines: lines.flatMap((line) =>
        isOwn(line) ? (isLast ? [] : { ...line, quantity: line.quantity - 1 }) : line,
      ),
    }))
    if (isLast) onEmptied(event)
  }

  return (
    <>
      <div className={classes(styles.add, isCounted && styles.counted)} part="tile-stepper">
        {isCounted && (
          <button type="button" aria-label={t('quantity.less', item)} onClick={less}>
            <Icon name="minus" />
          </button>
        )}
        {/* Here while empty too, or the first unit would not be read out. */}
        <b aria-live="polite">{isCounted && inCart}</b>
        {isCounted || !hasChoices(item) ? (
          <button
            type="button"
            aria-label={t(isCounted ? 'product.add_another' : 'product.add_named', {
              name: item.name,
              inCart,
            })}
            onClick={more}
          >
            <Icon name="plus" />
          </button>
        ) : (
          <span>
            <Icon name="plus" />
          </span>
        )}
      </div>
      {isAsking && <LinesSheet item={item} onClose={() => setAsking(false)} />}
    </>
  )
}
