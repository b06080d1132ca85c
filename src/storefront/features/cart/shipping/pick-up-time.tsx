import type { ReactNode } from 'react'
import { pickUpTimesQuery } from '../../../entities/checkout/quote.ts'
import { useShop, useTranslate } from '../../../runtime/context.ts'
import { LoadFailure } from '../../../runtime/views/load-failure.tsx'
import type { CheckoutProps } from '../../../entities/checkout/use-checkout.ts'
import { useQuery } from '../../../runtime/use-query.ts'
import { SelectField } from '../../../../ui/field.tsx'
import { describeMoment } from './shipping-wording.ts'

const REFRESH_MS = 60_000

export function PickUpTime({ checkout }: CheckoutProps): ReactNode {
  const t = useTranslate()
  const { outlet, request } = checkout
  const query = pickUpTimesQuery(useShop().api, request.outlet)
  const { data, error, loading, reload } = useQuery(query, { pollMs: REFRESH_MS })
  // A chosen time stays in view until the server says that it has passed.
  const times = [...new Set([request.pickUpAt ?? [], data ?? []].flat())].toSorted()
  if (data && times.length === 0) return null
  return (
    <>
      <SelectField
        label={t('shipping.time')}
        value={request.pickUpAt ?? ''}
        onChange={({ target }) => checkout.choose({ pickUpAt: target.value || null, shippingNotice: null })}
      >
        <option value="">{t('shipping.as_soon')}</option>
        {outlet &&
          times.map((time) => (
            <option key={time} value={time}>
              {describeMoment(time, outlet, t)}
            </option>
          ))}
      </SelectField>
      {!data && <LoadFailure compact error={error} retry={reload} loading={loading} />}
    </>
  )
}
