import { type ReactNode, useState } from 'react'
import { BLOCK_HOURS, clearUnpaidOrders, type WireSource } from '../../../contract/console/unpaid-orders.ts'
import { isOrderState } from '../../../domain/orders/order-states.ts'
import { Button } from '../../../ui/button.tsx'
import { Choice } from '../../../ui/choice.tsx'
import { ActionBar, Card, Muted } from '../../../ui/page.tsx'
import { useAction } from '../../../ui/use-action.ts'
import { useTools } from '../../context.ts'
import styles from './unpaid-orders.module.css'

type Orders = WireSource['orders']

interface ClearFormProps {
  outlet: string
  sources: WireSource[]
  refresh: ReactNode
  onChange: () => void
}

export function ClearForm({ outlet, sources, refresh, onChange }: ClearFormProps): ReactNode {
  const { t, call, ask, askFirst, alerts, alertFailure } = useTools()
  const [ticked, setTicked] = useState<ReadonlySet<number>>(new Set())
  const [blocksEveryGuest, setBlocksEveryGuest] = useState(false)
  const all = sources.flatMap((source) => source.orders)
  const chosen = all.filter(({ id }) => ticked.has(id))
  const count = chosen.length

  function tick(orders: Orders, isTicked: boolean): void {
    const ids = orders.map(({ id }) => id)
    setTicked(new Set(isTicked ? [...ticked, ...ids] : [...ticked].filter((id) => !ids.includes(id))))
  }

  const clear = useAction(async () => {
    const hasNetwork = sources.some((each) => each.is_known && each.orders.some(({ id }) => ticked.has(id)))
    const blocked = blocksEveryGuest ? 'everyone' : hasNetwork ? 'networks' : 'nobody'
    const claimed = chosen.filter((order) => order.is_claimed).map(({ id }) => id)
    const warning = claimed.length > 0 ? `${t('money.clears_claims', { count: claimed.length })} ` : ''
    const agreed = await askFirst({
      title: t('unpaid.ask', { count }),
      body: warning + t(`unpaid.blocks_${blocked}`, { hours: BLOCK_HOURS }),
      yes: t('unpaid.ask_yes'),
    })
    if (!agreed) return
    try {
      const body = {
        order_ids: chosen.map(({ id }) => id),
        false_claims: claimed,
        block_every_guest: blocksEveryGuest,
      }
      const { cleared, kept } = (await call(clearUnpaidOrders, { query: { url_id: outlet }, body })).data
      const done = t('unpaid.cleared', { count: cleared })
      if (kept === 0) alerts.success(done)
      else void ask({ title: done, body: t('unpaid.kept', { count: kept }), yes: t('common.understood') })
      setBlocksEveryGuest(false)
    } catch (error) {
      alertFailure(error)
    }
    onChange()
  })

  return (
    <>
      <Muted>{t('unpaid.about')}</Muted>
      <div className={styles.tools}>
        <Button variant="quiet" onClick={() => tick(all, count < all.length)}>
          {t(count < all.length ? 'unpaid.select_all' : 'unpaid.select_none')}
        </Button>
        {refresh}
      </div>
      {sources.map((source) => (
        <SourceCard key={source.orders[0]?.id} source={source} ticked={ticked} onTick={tick} />
      ))}
      <Card>
        <Choice
          type="checkbox"
          label={t('unpaid.every_guest')}
          detail={t('unpaid.every_guest_hint')}
          checked={blocksEveryGuest}
          onChange={({ target }) => setBlocksEveryGuest(target.checked)}
        />
      </Card>
      <ActionBar>
        <Button variant="danger" disabled={count === 0} busy={clear.busy} onClick={() => clear.run()}>
          {count === 0 ? t('unpaid.choose') : t('unpaid.clear', { count })}
        </Button>
      </ActionBar>
    </>
  )
}

interface SourceCardProps {
  source: WireSource
  ticked: ReadonlySet<number>
  onTick: (orders: Orders, isTicked: boolean) => void
}

function SourceCard({ source: { orders, is_known: isKnown }, ticked, onTick }: SourceCardProps): ReactNode {
  const { t } = useTools()
  const rows = orders.map((order) => {
    const state = order.status_mark
    const facts = [
      order.created_at.slice(11, 16),
      t('unpaid.units', { count: order.units }),
      order.ftotal_amount,
      order.is_claimed ? t('money.says_paid') : isOrderState(state) && t(`state.${state}`),
    ]
    return (
      <Choice
        key={order.id}
        type="checkbox"
        label={`${order.order_no} · ${order.customer_name}`}
        detail={facts.filter(Boolean).join(' · ')}
        checked={ticked.has(order.id)}
        onChange={({ target }) => onTick([order], target.checked)}
      />
    )
  })
  if (orders.length === 1) return <Card>{rows}</Card>
  return (
    <Card>
      <Choice
        type="checkbox"
        label={t(isKnown ? 'unpaid.network' : 'unpaid.unknown_network', { total: orders.length })}
        checked={orders.every(({ id }) => ticked.has(id))}
        onChange={({ target }) => onTick(orders, target.checked)}
      />
      <div className={styles.orders}>{rows}</div>
    </Card>
  )
}
