import type { ReactNode } from 'react'
import { Card, Columns, Stack } from '../../../../ui/page.tsx'
import { Bone, RowsSkeleton } from '../../../../ui/skeleton.tsx'
import styles from './order-status.module.css'

export function OrderSkeleton(): ReactNode {
  return (
    <Columns>
      <Stack>
        <Bone shape="block" className={styles.awaited} />
        <Card>
          <RowsSkeleton />
        </Card>
      </Stack>
      <Stack>
        <Bone shape="block" className={styles.awaited} />
      </Stack>
    </Columns>
  )
}
