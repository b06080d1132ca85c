import type { ReactNode } from 'react'
import { Choice } from '../../../ui/choice.tsx'
import type { Checkout } from '../../entities/checkout/use-checkout.ts'
import { useCustomer } from '../../entities/session/use-customer.ts'
import { useStoreInfo, useTranslate } from '../../runtime/context.ts'

/** Meta requires consent that names the business, so the box starts unticked and says who will write. */
export function WhatsappChoice({ checkout: { quote, choices, choose } }: { checkout: Checkout }): ReactNode {
  const t = useTranslate()
  const { name } = useStoreInfo()
  const customer = useCustomer()
  if (!customer || !quote.shown?.hasWhatsappTracking) return null
  return (
    <Choice
      type="checkbox"
      label={t('checkout.whatsapp')}
      detail={t('checkout.whatsapp_detail', { store: name, phone: customer.phone })}
      checked={choices.whatsappTracking}
      onChange={({ target }) => choose({ whatsappTracking: target.checked })}
    />
  )
}
