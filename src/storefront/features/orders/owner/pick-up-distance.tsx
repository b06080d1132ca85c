import type { ReactNode } from 'react'
import { billedKilometres } from '../../../../domain/fulfilment/delivery.ts'
import { formatKilometres } from '../../../../domain/places/distance.ts'
import { isOver } from '../../../../domain/orders/order-states.ts'
import type { Order } from '../../../entities/order/order.ts'
import { distanceQuery } from './owner-api.ts'
import { UNKNOWN_WHEREABOUTS } from '../../../entities/outlet/outlet-choice.ts'
import { usePrivate, useTranslate, useView } from '../../../runtime/context.ts'
import { useQuery } from '../../../runtime/use-query.ts'
import { Button } from '../../../../ui/button.tsx'
import { Notice } from '../../../../ui/notice.tsx'
import { Row } from '../../../../ui/row.tsx'
import { Badge } from '../detail/badge.tsx'
import { RowEnd } from '../detail/row-end.tsx'

/** How far the shopper is from the counter. The device is asked where it is only on a tap. */
export function PickUpDistance({ order }: { order: Order }): ReactNode {
  const t = useTranslate()
  const { shop, locale } = useView()
  const whereabouts = usePrivate(shop.outlets.$whereabouts, UNKNOWN_WHEREABOUTS)
  const counter = order.state && isOver(order.state) ? null : order.outlet.location
  const here = whereabouts.status === 'found' ? whereabouts.point : null
  const { data: metres, error, loading } = useQuery(here && counter && distanceQuery(shop.api, here, counter))
  if (!counter) return null

  const { status } = whereabouts
  const isKnown = typeof metres === 'number'
  const busy = status === 'locating' || loading
  const check = (
    <Button variant="quiet" busy={busy} onClick={() => void shop.outlets.locate()}>
      {t(isKnown ? 'distance.update' : 'distance.check')}
    </Button>
  )
  return (
    <>
      <Row before={<Badge icon="locate" />} title={t('distance.title')} after={<RowEnd>{check}</RowEnd>}>
        <output>
          {isKnown
            ? t('distance.away', { distance: formatKilometres(billedKilometres(metres), locale) })
            : t('distance.hint')}
        </output>
      </Row>
      {(status === 'blocked' || status === 'failed') && (
        <Notice tone="danger">{t(`distance.${status}`)}</Notice>
      )}
      {!busy && (Boolean(error) || metres === null) && (
        <Notice tone="danger">{t('distance.out_of_range')}</Notice>
      )}
    </>
  )
}
