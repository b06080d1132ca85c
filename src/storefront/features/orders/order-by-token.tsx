import { type ReactNode, useEffect } from 'react'
import { trackedOrderQuery } from '../../shop/api/orders.ts'
import { useCustomer, useShop, useTranslate } from '../../shop/react/context.ts'
import { Screen } from '../../shop/react/screen.tsx'
import { useOutlet } from '../../shop/react/use-outlet.ts'
import { useQuery } from '../../shop/react/use-query.ts'
import { via } from '../../shop/routing/guard.ts'
import type { Route } from '../../shop/routing/routes.ts'
import { RowsSkeleton } from '../../../ui/skeleton.tsx'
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
      <RowsSkeleton label={t('common.loading')} />
    </Screen>
  )
}
