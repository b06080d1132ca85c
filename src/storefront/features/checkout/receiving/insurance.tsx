import { type ReactNode, useState } from 'react'
import { formatMoney } from '../../../../domain/money.ts'
import { IconButton } from '../../../../ui/button.tsx'
import { Choice } from '../../../../ui/choice.tsx'
import { SHIELD } from '../../../../ui/glyphs.ts'
import { Icon } from '../../../../ui/icon.tsx'
import { Notice } from '../../../../ui/notice.tsx'
import { Sheet } from '../../../../ui/sheet.tsx'
import type { ChosenRate } from '../../../entities/checkout/checkout-choices.ts'
import type { CheckoutProps } from '../../../entities/checkout/use-checkout.ts'
import { type ShopTranslator, useTranslator } from './shipping-wording.ts'
import styles from './shipping.module.css'

type Insurance = NonNullable<ChosenRate['insurance']>

export function InsuranceChoice({
  checkout,
  insurance,
}: CheckoutProps & { insurance: Insurance }): ReactNode {
  const translator = useTranslator()
  const { t } = translator
  const [showsFacts, setShowsFacts] = useState(false)
  return (
    <div className={styles.withAside}>
      <Choice
        type="checkbox"
        before={<Icon name={SHIELD} />}
        label={t('totals.insurance')}
        detail={describeCover(insurance, translator)}
        checked={checkout.request.insured}
        disabled={insurance.rule !== 'optional'}
        onChange={({ target }) => checkout.choose({ insured: target.checked })}
      />
      <IconButton
        icon="info"
        label={t('insurance.about')}
        aria-haspopup="dialog"
        onClick={() => setShowsFacts(true)}
      />
      {showsFacts && (
        <Sheet title={t('totals.insurance')} onClose={() => setShowsFacts(false)}>
          <InsuranceFacts insurance={insurance} />
        </Sheet>
      )}
    </div>
  )
}

export function InsuranceFacts({ insurance }: { insurance: Insurance }): ReactNode {
  const translator = useTranslator()
  return (
    <>
      <Notice tone="primary" icon={SHIELD}>
        {describeCover(insurance, translator)}
      </Notice>
      {insurance.details.map(({ field, values }) => (
        <div key={field}>
          <strong>{field}</strong>
          {values.length === 1 ? <p>{values[0]}</p> : <Bullets texts={values} />}
        </div>
      ))}
    </>
  )
}

function describeCover({ rule, fee }: Insurance, { t, currency }: ShopTranslator): string {
  return rule === 'included'
    ? t('insurance.included')
    : `${formatMoney(fee, currency)} · ${t(`insurance.${rule}`)}`
}

export function Bullets({ texts }: { texts: readonly string[] }): ReactNode {
  return (
    <ul className={styles.bullets}>
      {texts.map((text, index) => (
        <li key={index}>{text}</li>
      ))}
    </ul>
  )
}
