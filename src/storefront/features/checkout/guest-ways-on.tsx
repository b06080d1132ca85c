import type { ReactNode } from 'react'
import { ChatLink } from '../../shop/react/chat-link.tsx'
import { useTranslate } from '../../shop/react/context.ts'
import { Link } from '../../shop/react/link.tsx'
import type { CheckoutProps } from '../../shop/react/use-checkout.ts'
import { via } from '../../shop/routing/guard.ts'
import { buttonLook } from '../../../ui/button.tsx'
import { ButtonRow } from '../../../ui/page.tsx'

/** For a guest whose unpaid order the outlet will not hold. */
export function GuestWaysOn({ checkout: { outlet } }: CheckoutProps): ReactNode {
  const t = useTranslate()
  return (
    <ButtonRow>
      <Link to={via('login', { name: 'payment_method' })} {...buttonLook('secondary')}>
        {t('checkout.log_in')}
      </Link>
      {outlet?.whatsapp && <ChatLink phone={outlet.whatsapp}>{t('checkout.contact_outlet')}</ChatLink>}
    </ButtonRow>
  )
}
