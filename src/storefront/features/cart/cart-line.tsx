import type { ReactNode } from 'react'
import { isProblem, type Line, lineKey, resolveLine } from '../../../domain/line.ts'
import { formatMoney, type Minor } from '../../../domain/money.ts'
import { lineAmount } from '../../../domain/priced-line.ts'
import { itemQuery } from '../../shop/api/catalog.ts'
import { useApi, useShop, useTranslate } from '../../shop/react/context.ts'
import { describeProblem, stepperLabels } from '../../shop/wording.ts'
import { Button } from '../../ui/button.tsx'
import { Notice } from '../../ui/notice.tsx'
import { Muted } from '../../ui/page.tsx'
import { Picture } from '../../ui/picture.tsx'
import { Price } from '../../ui/price.tsx'
import { Stepper } from '../../ui/stepper.tsx'
import styles from './cart-line.module.css'

interface CartLineProps {
  line: Line
  outlet: string
  /** The server's reason for refusing it. */
  fault: string | undefined
  oldPrice: Minor | undefined
}

export function CartLine({ line, outlet, fault, oldPrice }: CartLineProps): ReactNode {
  const t = useTranslate()
  const api = useApi()
  const { cart, queries, questions, alerts } = useShop()
  const { name, quantity } = line
  const key = lineKey(line)
  const parts = line.kind === 'combo' ? line.parts.map((part) => `${part.units}× ${part.name}`) : []
  const details = [line.variantName, ...line.addons.map((addon) => addon.name), ...parts]
    .filter(Boolean)
    .join(', ')

  async function askToRemove(): Promise<void> {
    const question = {
      title: t('cart.remove_title'),
      body: t('cart.remove_body', { name }),
      destructive: true,
    }
    if (await questions.ask({ ...question, yes: t('cart.remove'), no: t('common.cancel') })) cart.remove(key)
  }

  /** The stock saved with a line may be days old, so it refuses nothing until it has been fetched again. */
  async function refreshStock(): Promise<void> {
    const { data: item } = await queries.reload(itemQuery(api, outlet, line.kind, line.itemId))
    const addonIds = line.addons.map((addon) => addon.id)
    const slotVariantIds = line.parts.map((part) => part.variantId)
    const fresh = item && resolveLine(item, { ...line, addonIds, slotVariantIds })
    if (fresh && !isProblem(fresh)) cart.refresh({ ...fresh, unitPrice: line.unitPrice })
  }

  async function change(wanted: number): Promise<void> {
    let problem = cart.setQuantity(key, wanted)
    if (problem?.reason === 'qty_min') return askToRemove()
    if (problem) {
      await refreshStock()
      problem = cart.setQuantity(key, wanted)
    }
    if (problem) alerts.error(describeProblem(problem, t))
  }

  return (
    <li className={styles.line} part="cart-line">
      <Picture photo={line.photo} sizes="72px" className={styles.photo} />
      <div className={styles.text}>
        <strong>{name}</strong>
        {details && <Muted small>{details}</Muted>}
        {line.note && <Muted small>“{line.note}”</Muted>}
        <div className={styles.amount}>
          <Price
            amount={lineAmount(line)}
            currency={api.currency}
            market={{ amount: line.marketPrice * quantity, label: t('product.was') }}
          />
          <Stepper
            value={quantity}
            labels={{
              ...stepperLabels(name, t),
              ...(quantity === 1 && { less: t('cart.remove_named', { name }) }),
            }}
            removes={quantity === 1}
            onChange={(wanted) => void change(wanted)}
          />
        </div>
      </div>
      {fault && (
        <Notice
          tone="danger"
          action={
            <Button variant="quiet" onClick={() => cart.remove(key)}>
              {t('cart.remove')}
            </Button>
          }
        >
          {fault}
        </Notice>
      )}
      {oldPrice !== undefined && (
        <Notice tone="warning">
          {t('cart.price_changed', {
            was: formatMoney(oldPrice, api.currency),
            now: formatMoney(line.unitPrice, api.currency),
          })}
        </Notice>
      )}
    </li>
  )
}
