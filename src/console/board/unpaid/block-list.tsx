import type { ReactNode } from 'react'
import { liftOrderBlocks, type WireBlock } from '../../../contract/console/unpaid-orders.ts'
import { Button } from '../../../ui/button.tsx'
import { Card, Muted } from '../../../ui/page.tsx'
import { Row } from '../../../ui/row.tsx'
import { useAction } from '../../../ui/use-action.ts'
import { useTools } from '../../context.ts'

interface BlockListProps {
  outlet: string
  blocks: WireBlock[]
  onChange: () => void
}

export function BlockList({ outlet, blocks, onChange }: BlockListProps): ReactNode {
  const { t, call, alerts, alertFailure } = useTools()
  const lift = useAction(async (lifted: WireBlock[]) => {
    try {
      await call(liftOrderBlocks, {
        query: { url_id: outlet },
        body: { block_ids: lifted.map(({ id }) => id) },
      })
      alerts.success(t('unpaid.lifted'))
    } catch (error) {
      alertFailure(error)
    }
    onChange()
  })
  return (
    <Card title={t('unpaid.blocks')}>
      <Muted small>{t('unpaid.blocks_about')}</Muted>
      {blocks.map((block) => {
        const name = block.order_no ? t('unpaid.network_of', block) : t('unpaid.all_guests')
        const button = (
          <Button
            variant="quiet"
            aria-label={t('unpaid.lift_named', { name })}
            onClick={() => lift.run([block])}
          >
            {t('unpaid.lift')}
          </Button>
        )
        return (
          <Row key={block.id} title={name} after={button}>
            <span>{t('unpaid.until', { time: block.ends_at.slice(11, 16) })}</span>
          </Row>
        )
      })}
      {blocks.length > 1 && (
        <Button variant="secondary" busy={lift.busy} onClick={() => lift.run(blocks)}>
          {t('unpaid.lift_all')}
        </Button>
      )}
    </Card>
  )
}
