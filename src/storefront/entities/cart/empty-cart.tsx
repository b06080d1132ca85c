import type { ReactNode } from 'react'
import { buttonLook } from '../../../ui/button.tsx'
import { StateMessage } from '../../../ui/state-message.tsx'
import type { Route } from '../../runtime/routing/routes.ts'
import { useTranslate } from '../../runtime/context.ts'
import { Link } from '../../runtime/views/link.tsx'

export function EmptyCart({ menu }: { menu: Route }): ReactNode {
  const t = useTranslate()
  return (
    <StateMessage icon="bag" title={t('cart.empty_title')} body={t('cart.empty_body')}>
      <Link to={menu} {...buttonLook('primary')}>
        {t('cart.shop_now')}
      </Link>
    </StateMessage>
  )
}
