import type { ReactNode } from 'react'
import { hasTag } from '../../../contract/api-error.ts'
import { RowsSkeleton } from '../../../ui/skeleton.tsx'
import { orderQuery, trackedOrderQuery } from '../../entities/order/order-api.ts'
import { useCustomer } from '../../entities/session/use-customer.ts'
import { type ScreenProps, useShop, useTranslate } from '../../runtime/context.ts'
import { useQuery } from '../../runtime/use-query.ts'
import { Screen } from '../../runtime/views/screen.tsx'
import { OrderResult } from './order-result.tsx'

interface WalletReturnProps extends ScreenProps {
  token: string
  /** The read-only view, for a wallet that came back in some other browser. */
  masked: ReactNode
}

/** The address proves nothing. Its token only says which order to fetch, and the server says whose that is. */
export function WalletReturn({ route, menu, token, masked }: WalletReturnProps): ReactNode {
  const t = useTranslate()
  const { api } = useShop()
  const customer = useCustomer()
  const tracked = useQuery(trackedOrderQuery(api, token))
  const id = tracked.data?.id
  const own = useQuery(customer && id !== undefined ? orderQuery(api, customer.id, id) : null)

  const isStranger = !customer || hasTag(own.error, 'ORDER_NOT_FOUND')
  if (isStranger || (id === undefined && tracked.error)) return masked
  if (own.data ?? own.error) return <OrderResult route={{ ...route, id }} menu={menu} />
  return (
    <Screen title={t('result.title')} narrow>
      <RowsSkeleton />
    </Screen>
  )
}
