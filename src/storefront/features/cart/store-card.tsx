import type { ReactNode } from 'react'
import { useStoreInfo } from '../../runtime/context.ts'
import { OutletStatus } from '../../entities/outlet/outlet-status.tsx'
import type { CheckoutProps } from '../../entities/checkout/use-checkout.ts'
import { Icon } from '../../../ui/icon.tsx'
import { Thumbnail } from '../../../ui/picture.tsx'
import { pressableRow, Row } from '../../../ui/row.tsx'
import styles from './cart.module.css'
import { describeDestination } from './shipping/shipping-wording.ts'
import { useTranslator } from './shipping/use-translator.ts'

export function StoreCard({
  checkout,
  onPickAddress,
}: CheckoutProps & { onPickAddress: () => void }): ReactNode {
  const { logo } = useStoreInfo()
  const { outlet, isPickUpOnly } = checkout
  const { title, detail } = describeDestination(checkout, useTranslator())
  const destination = (
    <Row before={<Icon name="pin" />} title={title} after={!isPickUpOnly && <Icon name="right" />}>
      {detail && <span className={styles.brief}>{detail}</span>}
    </Row>
  )
  return (
    <div className={styles.store}>
      <Row before={<Thumbnail photo={outlet?.logo ?? logo} fallback="store" />} title={outlet?.name}>
        {outlet && <OutletStatus outlet={outlet} />}
      </Row>
      {isPickUpOnly ? (
        <div className={pressableRow}>{destination}</div>
      ) : (
        <button type="button" className={pressableRow} aria-haspopup="dialog" onClick={onPickAddress}>
          {destination}
        </button>
      )}
    </div>
  )
}
