import { type ReactNode, useEffect } from 'react'
import { RowsSkeleton } from '../../../ui/skeleton.tsx'
import { trackedOrderQuery } from '../../entities/order/order-api.ts'
import { useOutlet } from '../../entities/outlet/use-outlet.ts'
import { useCustomer } from '../../entities/session/use-customer.ts'
import { useShop, useTranslate } from '../../runtime/context.ts'
import { via } from '../../runtime/routing/guard.ts'
import type { Route } from '../../runtime/routing/routes.ts'
import { useQuery } from '../../runtime/use-query.ts'
import { Screen } from '../../runtime/views/screen.tsx'
import { TrackedOrder } from './tracking.tsx'

/** An order's route, opened with its tracking token by somebody who is not its owner. */
export function OrderByToken({ route, token }: { route: Route; token: string }): ReactNode {
  const t = useTranslate()
  const { api, router } = useShop()
  const isVisitor = useCustomer() === null
  const order = useQuery(trackedOrderQuery(api, token))
  const outlet = useOutlet(order.data?.outlet.urlId ?? null)
  const mustLogIn = isVisitor && outlet.data?.tracksWithoutLogin === false

  useEffect(() => {
    if (mustLogIn) router.navigate(via('login', route), { replace: true })
  }, [mustLogIn, route, router])

  if (!mustLogIn && (outlet.data ?? outlet.error ?? order.error)) return <TrackedOrder token={token} />
  return (
    <Screen title={t('order.detail_title')}>
      <RowsSkeleton />
    </Screen>
  )
}
