import type { ReactNode } from 'react'
import { useStoreInfo, useTranslate } from '../../runtime/context.ts'
import { CloseSheetButton } from '../../runtime/views/screen.tsx'
import { Muted, Page } from '../../../ui/page.tsx'
import { Picture } from '../../../ui/picture.tsx'
import styles from './outlet-list.module.css'
import { OutletList } from './outlet-list.tsx'

/** Choosing an outlet is all that it takes to leave: the guards then lead on to where the shopper was going. */
export function BranchSelection(): ReactNode {
  const t = useTranslate()
  const store = useStoreInfo()
  return (
    <Page>
      <div className={styles.banner} part="header">
        <Picture photo={store.logo} sizes="64px" eager fallback="store" className={styles.logo} />
        <div>
          <h2 tabIndex={-1}>{t('outlet.choose')}</h2>
          <Muted>{`${store.name} · ${t('outlet.count', { count: store.outletCount })}`}</Muted>
        </div>
        <CloseSheetButton />
      </div>
      <OutletList />
    </Page>
  )
}
