import type { ReactNode } from 'react'
import { hasTag } from '../../../contract/api-error.ts'
import { orderQuery, trackedOrderQuery } from '../../shop/api/orders.ts'
import { type ScreenProps, useCustomer, useShop, useTranslate } from '../../shop/react/context.ts'
import { Screen } from '../../shop/react/screen.tsx'
import { useQuery } from '../../shop/react/use-query.ts'
import { RowsSkeleton } from '../../../ui/skeleton.tsx'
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
      <RowsSkeleton label={t('common.loading')} />
    </Screen>
  )
}
