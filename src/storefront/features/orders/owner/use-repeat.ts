import { ApiError } from '../../../../contract/api-error.ts'
import { type Action, useAction } from '../../../../ui/use-action.ts'
import type { Order } from '../../../entities/order/order.ts'
import { useView } from '../../../runtime/context.ts'

/** Its code and texts load on use, so that a list of orders carries none of the cart's. A failure shows as an alert. */
export function useRepeat(order: Order): Action<[]> {
  const { shop, locale, recoverCode } = useView()
  return useAction(async () => {
    try {
      const [{ repeatOrder }] = await Promise.all([
        import('./repeat-order.ts'),
        shop.language.load(locale, 'checkout'),
      ]).catch(async () => {
        await recoverCode(useRepeat)
        throw new ApiError('UNREACHABLE')
      })
      await repeatOrder(shop, order, shop.language.translator(locale))
    } catch (error) {
      shop.alerts.error(shop.report(error))
    }
  })
}
