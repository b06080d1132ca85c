import { type ReactNode, useState } from 'react'
import { listUnpaidOrders, MAX_CLEARED_AT_ONCE } from '../../../contract/console/unpaid-orders.ts'
import { Button } from '../../../ui/button.tsx'
import { RELOAD } from '../../../ui/glyphs.ts'
import { Notice } from '../../../ui/notice.tsx'
import { Stack } from '../../../ui/page.tsx'
import { StateMessage } from '../../../ui/state-message.tsx'
import { useTools } from '../../context.ts'
import { Loaded } from '../../kit/loaded.tsx'
import { OutletFirst } from '../../kit/outlet-first.tsx'
import { OutletSelect } from '../../kit/outlet-select.tsx'
import { useOutlets } from '../../kit/use-outlets.ts'
import { useRemote } from '../../use-remote.ts'
import { BlockList } from './block-list.tsx'
import { ClearForm } from './clear-form.tsx'
import styles from './unpaid-orders.module.css'

/** Where staff clear a flood of guests' unpaid orders, and lift the blocks that this leaves. */
export function UnpaidOrders({ outlet: asked }: { outlet: string | undefined }): ReactNode {
  const outlets = useOutlets()
  const [chosen, setChosen] = useState(asked)
  const outlet = (outlets.find((each) => each.url_id === chosen) ?? outlets[0])?.url_id
  if (!outlet) return <OutletFirst />
  return (
    <div className={styles.screen}>
      <Stack>
        <OutletSelect value={outlet} onChange={setChosen} />
        <AtOutlet key={outlet} outlet={outlet} />
      </Stack>
    </div>
  )
}

/** The list is not live, so that no row moves under a finger while a flood is arriving. */
function AtOutlet({ outlet }: { outlet: string }): ReactNode {
  const { t, call } = useTools()
  const unpaid = useRemote(async () => (await call(listUnpaidOrders, { query: { url_id: outlet } })).data)
  const refresh = (
    <Button variant="quiet" icon={RELOAD} onClick={unpaid.reload}>
      {t('unpaid.refresh')}
    </Button>
  )
  return (
    <Loaded remote={unpaid}>
      {({ sources, blocks, has_more: hasMore }) => (
        <>
          {blocks.length > 0 && <BlockList outlet={outlet} blocks={blocks} onChange={unpaid.reload} />}
          {hasMore && <Notice tone="warning">{t('unpaid.more', { limit: MAX_CLEARED_AT_ONCE })}</Notice>}
          {sources.length === 0 ? (
            <StateMessage icon="check" tone="success" title={t('unpaid.none')} body={t('unpaid.none_body')}>
              {refresh}
            </StateMessage>
          ) : (
            <ClearForm outlet={outlet} sources={sources} refresh={refresh} onChange={unpaid.reload} />
          )}
        </>
      )}
    </Loaded>
  )
}
