import { type ReactNode, useState } from 'react'
import type { Minor } from '../../../domain/money.ts'
import { needsPhone } from '../../../domain/payments/payment.ts'
import { isCash } from '../../../domain/payments/settlement.ts'
import { amountInText } from '../../../ui/amount-in-text.ts'
import { Button } from '../../../ui/button.tsx'
import { Notice } from '../../../ui/notice.tsx'
import { ActionBar } from '../../../ui/page.tsx'
import type { Payment } from '../../entities/order/payment-methods.ts'
import { useShop, useStoreInfo, useTranslate } from '../../runtime/context.ts'
import { deferredSheet } from '../../runtime/views/deferred-sheet.tsx'
import { returnAddress } from './return-address.ts'
import type { Method } from './use-method.ts'
import type { WalletPhoneProps } from './wallet-phone-sheet.tsx'
import styles from './methods.module.css'

// Checking a phone number takes a large library.
const WalletPhoneSheet = deferredSheet<WalletPhoneProps>(
  async () => (await import('./wallet-phone-sheet.tsx')).WalletPhoneSheet,
)

interface PayBarProps {
  label: string
  method: Method
  total: Minor | undefined
  /** False while the total is out of date, or something else is missing. */
  isReady: boolean
  busy: boolean
  onPay: (payment: Payment) => void
}

export function PayBar({ label, method, total, isReady, busy, onPay }: PayBarProps): ReactNode {
  const t = useTranslate()
  const { router } = useShop()
  const { currency, testMode } = useStoreInfo()
  const [asksPhone, setAsksPhone] = useState(false)
  const choice = isReady ? method.complete : null

  function pay(phone?: string): void {
    setAsksPhone(false)
    const tendered = method.tendering?.amount
    if (choice)
      onPay({ ...choice, phone, tendered, returnUrl: returnAddress(router.linkBase, location.href) })
  }

  return (
    <>
      {testMode && <Notice>{t('checkout.test_mode')}</Notice>}
      <ActionBar>
        <ChosenMethod method={method} />
        <Button
          disabled={!choice && !busy}
          busy={busy}
          onClick={() => (choice && needsPhone(choice.method) ? setAsksPhone(true) : pay())}
        >
          {label}
          {total !== undefined && ` · ${amountInText(total, currency)}`}
        </Button>
      </ActionBar>
      {asksPhone && total !== undefined && (
        <WalletPhoneSheet
          name={method.offers?.find(({ code }) => code === method.chosen?.method)?.name ?? ''}
          total={total}
          onPhone={pay}
          onClose={() => setAsksPhone(false)}
        />
      )}
    </>
  )
}

/** Beside the button, since on a phone a remembered method may be out of sight. */
function ChosenMethod({ method }: { method: Method }): ReactNode {
  const t = useTranslate()
  const { offers, chosen, complete, isFree } = method
  if (isFree || !offers) return null
  const offer = offers.find(({ code }) => code === chosen?.method)
  const bank = offer?.banks.find(({ code }) => code === chosen?.bank)
  const names = [offer && isCash(offer.code) ? t('checkout.cash') : offer?.name, bank?.name]
  const missing = method.tendering ? 'tendered.check' : 'checkout.choose_bank'
  return (
    <p className={styles.chosen}>
      {complete
        ? t('checkout.paying_by', { name: names.filter(Boolean).join(' · ') })
        : t(chosen ? missing : 'checkout.choose_method')}
    </p>
  )
}
