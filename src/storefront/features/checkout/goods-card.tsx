import type { ReactNode } from 'react'
import { type Line, lineKey } from '../../../domain/line.ts'
import { useTranslate } from '../../shop/react/context.ts'
import { describeChoices } from '../../shop/line-wording.ts'
import { Card, Muted } from '../../ui/page.tsx'
import { Row } from '../../ui/row.tsx'

/** Unchecked lines stay behind, so the shopper is shown which ones they are paying for. */
export function GoodsCard({ lines, notes }: { lines: readonly Line[]; notes: string }): ReactNode {
  const t = useTranslate()
  return (
    <Card title={t('checkout.goods')}>
      {lines.map((line) => {
        const details = [describeChoices(line), line.note && `“${line.note}”`].filter(Boolean).join(' · ')
        return (
          <Row key={lineKey(line)} title={`${line.quantity}× ${line.name}`}>
            {details && <span>{details}</span>}
          </Row>
        )
      })}
      {notes.trim() && <Muted small>“{notes.trim()}”</Muted>}
    </Card>
  )
}
