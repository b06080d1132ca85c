import { type ComponentType, type ReactNode, useState } from 'react'
import { type Line, lineKey } from '../../../domain/catalog/line.ts'
import { setChecked } from '../../entities/cart/cart-edits.ts'
import { useShop, useTranslate } from '../../runtime/context.ts'
import type { CheckoutProps } from '../../entities/checkout/use-checkout.ts'
import { Button } from '../../../ui/button.tsx'
import { RowList } from '../../../ui/row.tsx'
import { CartLineRow } from './cart-line.tsx'
import styles from './cart.module.css'
import { useCurrentPrices } from './use-current-prices.ts'
import { useRemoval } from './use-removal.ts'

export interface LineEditorProps {
  outlet: string
  line: Line
  onRemove: (line: Line) => void
  onClose: () => void
}

export function CartLines({
  checkout,
  LineEditor,
}: CheckoutProps & { LineEditor: ComponentType<LineEditorProps> }): ReactNode {
  const t = useTranslate()
  const { cart } = useShop()
  const { removeLine, removeChecked } = useRemoval()
  const { contents, request, quote, faults } = checkout
  const { lines } = contents
  const firstPrices = useCurrentPrices(request.lines, quote)
  const [editing, setEditing] = useState<Line | null>(null)
  const checkedCount = request.lines.length

  return (
    <div>
      <div className={styles.selection}>
        <label className={styles.check}>
          <input
            type="checkbox"
            ref={(box) => {
              if (box) box.indeterminate = checkedCount > 0 && checkedCount < lines.length
            }}
            checked={checkedCount === lines.length}
            onChange={({ target }) => setChecked(cart, lines.map(lineKey), target.checked)}
          />
          {t('cart.select_all')}
        </label>
        <Button variant="quiet" aria-label={t('cart.remove_checked')} onClick={removeChecked}>
          {t('cart.remove')}
        </Button>
      </div>
      <RowList>
        {lines.map((line, index) => (
          <CartLineRow
            // Editing changes a line's key, and the focus must have its Edit button to come back to.
            key={index}
            line={line}
            outlet={request.outlet}
            points={quote.shown?.lines[lineKey(line)]?.points ?? 0}
            fault={faults.get(lineKey(line))}
            firstPrice={firstPrices.get(lineKey(line)) ?? line.unitPrice}
            onEdit={() => setEditing(line)}
          />
        ))}
      </RowList>
      {editing && (
        <LineEditor
          outlet={request.outlet}
          line={editing}
          onRemove={removeLine}
          onClose={() => setEditing(null)}
        />
      )}
    </div>
  )
}
