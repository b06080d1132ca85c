import { type ReactNode, useState } from 'react'
import { Button, Chip } from '../../../../ui/button.tsx'
import { Icon } from '../../../../ui/icon.tsx'
import { Row } from '../../../../ui/row.tsx'
import { Sheet } from '../../../../ui/sheet.tsx'
import { pickUpTimesQuery } from '../../../entities/checkout/quote.ts'
import type { CheckoutProps } from '../../../entities/checkout/use-checkout.ts'
import { dayAndMonth } from '../../../i18n/calendar.ts'
import { useShop, useTranslate } from '../../../runtime/context.ts'
import { useQuery } from '../../../runtime/use-query.ts'
import { LoadFailure } from '../../../runtime/views/load-failure.tsx'
import { describeMoment } from './shipping-wording.ts'
import styles from './shipping.module.css'

const REFRESH_MS = 60_000
const TIMES_AT_HAND = 2

const dayOf = (time: string): string => time.slice(0, 10)
const clockOf = (time: string): string => time.slice(11, 16)

/** The next times as chips, and all of them by day in a sheet. */
export function When({ checkout }: CheckoutProps): ReactNode {
  const t = useTranslate()
  const { outlet, request, quote, choose } = checkout
  const { pickUpAt } = request
  const query = pickUpTimesQuery(useShop().api, request.outlet)
  const { data: times = [], error, loading, reload } = useQuery(query, { pollMs: REFRESH_MS })
  const [showsAll, setShowsAll] = useState(false)
  if (!outlet) return null

  const readyAt = pickUpAt ?? quote.shown?.readyAt
  // A chosen time stays in view until the server says that it has passed.
  const atHand = [...new Set([...times.slice(0, TIMES_AT_HAND), pickUpAt ?? []].flat())].toSorted()
  const nameDay = (day: string): string => (day === outlet.today ? t('shipping.today') : dayAndMonth(day, t))

  function chip(time: string | null, label: string): ReactNode {
    function pick(): void {
      choose({ pickUpAt: time, shippingNotice: null })
      setShowsAll(false)
    }
    return (
      <Chip key={time} active={time === pickUpAt} aria-pressed={time === pickUpAt} onClick={pick}>
        {label}
      </Chip>
    )
  }

  const later = times.length > TIMES_AT_HAND && (
    <span className={styles.change}>
      <Button variant="quiet" aria-haspopup="dialog" onClick={() => setShowsAll(true)}>
        {t('shipping.later')}
      </Button>
    </span>
  )
  return (
    <>
      {readyAt && (
        <Row
          before={<Icon name="clock" />}
          title={t('shipping.ready', { time: describeMoment(readyAt, outlet, t) })}
          after={later}
        />
      )}
      {atHand.length > 0 && (
        <fieldset className={styles.times} aria-label={t('shipping.time')}>
          {chip(null, t('shipping.as_soon'))}
          {atHand.map((time) =>
            chip(
              time,
              dayOf(time) === outlet.today ? clockOf(time) : `${nameDay(dayOf(time))}, ${clockOf(time)}`,
            ),
          )}
        </fieldset>
      )}
      {times.length === 0 && <LoadFailure compact error={error} retry={reload} loading={loading} />}
      {showsAll && (
        <Sheet title={t('shipping.time')} onClose={() => setShowsAll(false)}>
          {[...new Set(times.map(dayOf))].map((day) => (
            <fieldset key={day}>
              <legend className={styles.group}>{`${nameDay(day)} · ${outlet.zoneLabel}`}</legend>
              <div className={styles.day}>
                {times.map((time) => dayOf(time) === day && chip(time, clockOf(time)))}
              </div>
            </fieldset>
          ))}
        </Sheet>
      )}
    </>
  )
}
