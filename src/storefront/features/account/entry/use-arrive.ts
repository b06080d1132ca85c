import { useShop, useTranslate } from '../../../runtime/context.ts'
import { targetOf } from '../../../runtime/routing/guard.ts'
import type { Route } from '../../../runtime/routing/routes.ts'

/** Once signed in: says so, and goes on to where the shopper was heading. */
export function useArrive(route: Route): (how?: 'registered') => void {
  const t = useTranslate()
  const { session, router, alerts, questions } = useShop()
  return (how) => {
    const name = session.$customer.get()?.name
    router.navigate(targetOf(route) ?? { name: 'account_detail' }, { replace: true })
    if (how === 'registered') {
      void questions.ask({
        title: t('code.verified'),
        body: t('register.welcome', { name }),
        yes: t('code.continue'),
      })
    } else {
      alerts.success(t(session.$role.get() === 'guest' ? 'login.welcome_guest' : 'login.welcome', { name }))
    }
  }
}
