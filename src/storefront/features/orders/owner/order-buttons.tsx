import type { ReactNode } from 'react'
import { ApiError } from '../../../../contract/api-error.ts'
import { traitsOf } from '../../../../domain/fulfilment/traits.ts'
import { nextState } from '../../../../domain/orders/order-states.ts'
import { Button } from '../../../../ui/button.tsx'
import { useAction } from '../../../../ui/use-action.ts'
import { isClaimed, type Order } from '../../../entities/order/order.ts'
import { useCancelOrder } from '../../../entities/order/use-cancel-order.ts'
import { useShop, useTranslate, useView } from '../../../runtime/context.ts'

export function CancelOrder({ order }: { order: Order }): ReactNode {
  const t = useTranslate()
  const { router } = useShop()
  const cancel = useCancelOrder(order, () => router.navigate({ name: 'orders' }))
  const { state, paid } = order
  const { steps } = traitsOf(order.fulfilment)
  if (!state || !nextState({ state, paid, claimed: isClaimed(order), steps }, 'withdraw', 'shopper'))
    return null
  return (
    <Button variant="quiet" busy={cancel.busy} onClick={() => cancel.run()}>
      {t('order.cancel')}
    </Button>
  )
}

/** Its code and texts load on use, so that a list of orders carries none of the cart's. A failure shows as an alert. */
export function RepeatOrder({ order }: { order: Order }): ReactNode {
  const t = useTranslate()
  const { shop, locale, recoverCode } = useView()
  const repeat = useAction(async () => {
    try {
      const [{ repeatOrder }] = await Promise.all([
        import('./repeat-order.ts'),
        shop.language.load(locale, 'checkout'),
      ]).catch(async () => {
        await recoverCode(RepeatOrder)
        throw new ApiError('UNREACHABLE')
      })
      await repeatOrder(shop, order, shop.language.translator(locale))
    } catch (error) {
      shop.alerts.error(shop.report(error))
    }
  })
  return (
    <Button icon="bag" busy={repeat.busy} onClick={() => repeat.run()}>
      {t('order.repeat')}
    </Button>
  )
}
