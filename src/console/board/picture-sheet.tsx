import type { ReactNode } from 'react'
import { getClaimPicture } from '../../contract/console/money.ts'
import { Notice } from '../../ui/notice.tsx'
import { Sheet } from '../../ui/sheet.tsx'
import { useTools } from '../context.ts'
import { Loaded } from '../kit/loaded.tsx'
import { useRemote } from '../use-remote.ts'
import type { OrderSheetProps } from './order-sheets.tsx'
import styles from './order-money.module.css'

export function PictureSheet({ seen, onClose }: OrderSheetProps): ReactNode {
  const { t, call } = useTools()
  const params = { id: seen.id, claim_id: seen.direct_payment?.claim?.id ?? 0 }
  const picture = useRemote(() => call(getClaimPicture, { params }))
  const title = t('money.picture_title', seen)
  return (
    <Sheet title={title} onClose={onClose}>
      <Notice tone="warning">{t('money.check_app')}</Notice>
      <Loaded remote={picture}>
        {({ data }) => <img className={styles.picture} src={data.image} alt={title} />}
      </Loaded>
    </Sheet>
  )
}
