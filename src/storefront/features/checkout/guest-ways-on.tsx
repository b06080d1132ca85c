import type { ReactNode } from 'react'
import { ChatLink } from '../../runtime/views/chat-link.tsx'
import { useTranslate } from '../../runtime/context.ts'
import { Link } from '../../runtime/views/link.tsx'
import type { CheckoutProps } from '../../entities/checkout/use-checkout.ts'
import { via } from '../../runtime/routing/guard.ts'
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
