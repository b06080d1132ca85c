import type { ReactNode } from 'react'
import { useTranslate } from '../../runtime/context.ts'
import styles from './methods.module.css'
import type { Method } from './use-method.ts'
import { isCash } from '../../../domain/payments/settlement.ts'

/** Beside the button, since on a phone a remembered method may be out of sight. */
export function ChosenMethod({ method }: { method: Method }): ReactNode {
  const t = useTranslate()
  const { offers, chosen, complete, isFree } = method
  if (isFree || !offers) return null
  const offer = offers.find(({ code }) => code === chosen?.method)
  const bank = offer?.banks.find(({ code }) => code === chosen?.bank)
  const names = [offer && isCash(offer.code) ? t('checkout.cash') : offer?.name, bank?.name]
  return (
    <p className={styles.chosen}>
      {complete
        ? t('checkout.paying_by', { name: names.filter(Boolean).join(' · ') })
        : t(chosen ? 'checkout.choose_bank' : 'checkout.choose_method')}
    </p>
  )
}
