import type { ReactNode } from 'react'
import { useTranslate } from '../../../runtime/context.ts'
import { Card, Columns, Stack } from '../../../../ui/page.tsx'
import { Bone, RowsSkeleton } from '../../../../ui/skeleton.tsx'
import styles from './order-status.module.css'

export function OrderSkeleton(): ReactNode {
  const t = useTranslate()
  return (
    <Columns>
      <Stack>
        <Bone shape="block" className={styles.awaited} />
        <Card>
          <RowsSkeleton label={t('common.loading')} />
        </Card>
      </Stack>
      <Stack>
        <Bone shape="block" className={styles.awaited} />
      </Stack>
    </Columns>
  )
}
