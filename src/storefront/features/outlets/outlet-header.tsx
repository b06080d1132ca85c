import { type ReactNode, useState } from 'react'
import { useOutletId, useShop, useStoreInfo, useTranslate } from '../../runtime/context.ts'
import { ClosedNotice } from '../../entities/outlet/closed-notice.tsx'
import { deferredSheet } from '../../runtime/views/deferred-sheet.tsx'
import { LoadFailure } from '../../runtime/views/load-failure.tsx'
import { OutletStatus } from '../../entities/outlet/outlet-status.tsx'
import { CloseSheetButton } from '../../runtime/views/screen.tsx'
import { useOutlet } from '../../entities/outlet/use-outlet.ts'
import { IconButton } from '../../../ui/button.tsx'
import { Icon } from '../../../ui/icon.tsx'
import { Picture } from '../../../ui/picture.tsx'
import { Bone } from '../../../ui/skeleton.tsx'
import { DeliveryBanner } from './delivery-banner.tsx'
import styles from './outlet-header.module.css'

const OutletSheet = deferredSheet(async () => (await import('./sheets.ts')).OutletSheet)

/** The top of the menu: which outlet this is, whether it is open, and what it delivers. */
export function OutletHeader(): ReactNode {
  const t = useTranslate()
  const { router } = useShop()
  const store = useStoreInfo()
  const { data: outlet, error, loading, reload } = useOutlet(useOutletId())
  const [isSheetOpen, setSheetOpen] = useState(false)

  return (
    <div className={styles.top}>
      <div className={styles.bar} part="header">
        <Picture
          photo={outlet?.logo ?? store.logo}
          sizes="48px"
          eager
          fallback="store"
          className={styles.logo}
        />
        <div className={styles.outlet}>
          <h2 tabIndex={-1}>
            <button
              type="button"
              aria-haspopup="dialog"
              disabled={!outlet}
              onClick={() => setSheetOpen(true)}
            >
              <span>{outlet?.name ?? store.name}</span>
              <Icon name="down" />
            </button>
          </h2>
          {outlet ? <OutletStatus outlet={outlet} /> : <Bone shape="short" />}
        </div>
        <IconButton
          icon="user"
          label={t('account.title')}
          onClick={() => router.navigate({ name: 'account_detail' })}
        />
        <CloseSheetButton />
      </div>
      {!outlet &&
        (error ? (
          <LoadFailure compact error={error} retry={reload} loading={loading} />
        ) : (
          <Bone shape="block" className={styles.bannerBone} />
        ))}
      {outlet && <ClosedNotice outlet={outlet} />}
      {outlet?.delivery && <DeliveryBanner terms={outlet.delivery} />}
      {outlet && isSheetOpen && <OutletSheet outlet={outlet} onClose={() => setSheetOpen(false)} />}
    </div>
  )
}
