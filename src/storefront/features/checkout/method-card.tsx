import { Fragment, type ReactNode, useId } from 'react'
import { amountInText } from '../../../ui/amount-in-text.ts'
import { Choice } from '../../../ui/choice.tsx'
import { Notice } from '../../../ui/notice.tsx'
import { Card } from '../../../ui/page.tsx'
import { RowsSkeleton } from '../../../ui/skeleton.tsx'
import { phrasesFor } from '../../entities/order/fulfilment-phrases.ts'
import { useStoreInfo, useTranslate } from '../../runtime/context.ts'
import { LoadFailure } from '../../runtime/views/load-failure.tsx'
import { MethodMark } from './method-mark.tsx'
import type { LostChoice, MethodOffer, Obstacle, PaymentChoice } from './payment-offers.ts'
import { TenderedChoice } from './tendered-choice.tsx'
import type { Method } from './use-method.ts'
import styles from './methods.module.css'
import { CASH, isCash, isDirect } from '../../../domain/payments/settlement.ts'

interface MethodCardProps {
  method: Method
  onChoose: (choice: PaymentChoice) => void
}

export function MethodCard({ method, onChoose }: MethodCardProps): ReactNode {
  const t = useTranslate()
  const { currency } = useStoreInfo()
  const field = useId()
  const { modes, offers, chosen, lost } = method

  function explain(obstacle: Obstacle | null): string | undefined {
    if (!obstacle || obstacle.reason === 'cash_with_courier') return undefined
    return t(`method.${obstacle.reason}`, {
      limit: 'limit' in obstacle && amountInText(obstacle.limit, currency),
    })
  }

  function explainLoss({ offer }: LostChoice): string {
    if (!offer) return t('method.gone')
    const name = offer.code === CASH ? t('checkout.cash') : offer.name
    return t('method.lost', { name, reason: explain(offer.obstacle) })
  }

  function hintFor({ code }: MethodOffer): string | undefined {
    const { cash } = phrasesFor(method.fulfilment)
    if (isCash(code)) return cash && t(cash.hint)
    if (modes.data?.some((mode) => mode.code === code && mode.maxUniqueAmount > 0))
      return t('method.about_unique')
    if (isDirect(code)) return t(`method.about_${code}`)
    if (code === 'OQ' && offers?.some((offer) => offer.code === 'MQ')) return t('method.about_automatic')
    return code === 'OQ' || code === 'BT' || code === 'CC' ? t(`method.about_${code}`) : undefined
  }

  if (method.isFree)
    return (
      <Notice tone="success" icon="check">
        {t('checkout.nothing_to_pay')}
      </Notice>
    )
  return (
    <Card title={t('checkout.method')}>
      {!offers && !modes.error && <RowsSkeleton />}
      <LoadFailure compact error={modes.error} retry={modes.reload} loading={modes.loading} />
      {offers?.every((offer) => offer.obstacle) && <Notice tone="warning">{t('method.none')}</Notice>}
      {lost && <Notice tone="warning">{explainLoss(lost)}</Notice>}
      <div role="radiogroup" aria-label={t('checkout.method')} className={styles.methods}>
        {offers?.map((offer) => (
          <Fragment key={offer.code}>
            <Choice
              type="radio"
              name={field}
              before={<MethodMark code={offer.code} />}
              label={isCash(offer.code) ? t('checkout.cash') : offer.name}
              detail={explain(offer.obstacle) ?? hintFor(offer)}
              checked={offer.code === chosen?.method}
              disabled={offer.obstacle !== null}
              onChange={() => onChoose({ method: offer.code, bank: null })}
            />
            {offer.code === chosen?.method && offer.banks.length > 0 && (
              <div role="radiogroup" aria-label={t('checkout.bank')} className={styles.banks}>
                {offer.banks.map(({ code, name, obstacle }) => (
                  <Choice
                    key={code}
                    type="radio"
                    name={`${field}-bank`}
                    before={<MethodMark code={code} />}
                    label={name}
                    detail={explain(obstacle)}
                    checked={code === chosen.bank}
                    disabled={obstacle !== null}
                    onChange={() => onChoose({ method: offer.code, bank: code })}
                  />
                ))}
              </div>
            )}
          </Fragment>
        ))}
      </div>
      {method.tendering && <TenderedChoice {...method.tendering} />}
    </Card>
  )
}
