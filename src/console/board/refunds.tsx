import { type ReactNode, useState } from 'react'
import { listOwedRefunds } from '../../contract/console/orders.ts'
import { known } from '../../contract/unknown-code.ts'
import { StateMessage } from '../../ui/state-message.tsx'
import { useTools } from '../context.ts'
import { Loaded } from '../kit/loaded.tsx'
import { Pager } from '../kit/pager.tsx'
import { RefundCard } from './refund-card.tsx'
import { Steady } from './steady.tsx'
import { useLiveRemote } from './use-live-remote.ts'
import styles from './cards.module.css'
import cardStyles from './order-card.module.css'

export function Refunds(): ReactNode {
  const { t, call } = useTools()
  const [page, setPage] = useState(1)
  const owed = useLiveRemote(() => call(listOwedRefunds, { query: { page } }), String(page))
  return (
    <Loaded remote={owed}>
      {({ data, meta }) =>
        meta.total === 0 ? (
          <StateMessage icon="check" tone="success" title={t('refund.none')} body={t('refund.none_body')} />
        ) : (
          <>
            <div className={styles.grid}>
              {data.map((each) => (
                <Steady
                  key={each.refund.id}
                  className={cardStyles.place}
                  meaning={known(each.refund.status) ?? ''}
                >
                  <RefundCard {...each} />
                </Steady>
              ))}
            </div>
            <Pager meta={meta} onPage={setPage} />
          </>
        )
      }
    </Loaded>
  )
}
