import { type ReactNode, useRef, useState } from 'react'
import { browseShelf, setSoldOut, type WireShelfEntry } from '../../contract/console/stock.ts'
import type { RequestOf } from '../../contract/endpoint.ts'
import { Notice } from '../../ui/notice.tsx'
import { SearchField } from '../../ui/search-field.tsx'
import { StateMessage } from '../../ui/state-message.tsx'
import { usePolling } from '../../ui/use-polling.ts'
import { useTools } from '../context.ts'
import type { SectionProps } from '../kit/address.ts'
import { ToggleChip } from '../kit/chips.tsx'
import { Loaded } from '../kit/loaded.tsx'
import { OutletFirst } from '../kit/outlet-first.tsx'
import { OutletSelect } from '../kit/outlet-select.tsx'
import { Pager } from '../kit/pager.tsx'
import { Filters, SectionPage, SubNav } from '../kit/section-page.tsx'
import { useSelectedOutlet } from '../kit/use-outlets.ts'
import { useRemote } from '../use-remote.ts'
import { ShelfItem } from './shelf-item.tsx'
import { StockSheet } from './stock-sheet.tsx'

export function Stock({ path: [first] }: SectionProps): ReactNode {
  const { t } = useTools()
  const [outlet, chooseOutlet] = useSelectedOutlet()
  const [search, setSearch] = useState('')
  const [onlyOut, setOnlyOut] = useState(false)
  if (!outlet) {
    return (
      <SectionPage title={t('nav.stock')}>
        <OutletFirst />
      </SectionPage>
    )
  }

  const kind = first === 'addons' ? 'addon' : first === 'combos' ? 'combo' : 'product'
  const query = { url_id: outlet.url_id, kind, search, only: onlyOut ? 'out' : undefined } as const
  return (
    <SectionPage title={t('nav.stock')}>
      <SubNav
        label={t('stock.kinds')}
        current={kind === 'product' ? '/stock' : `/stock/${kind}s`}
        links={[
          ['/stock', t('nav.products')],
          ['/stock/combos', t('catalog.combos')],
          ['/stock/addons', t('catalog.addons')],
        ]}
      />
      <SearchField label={t('stock.search')} initialText={search} onPause={setSearch} />
      <Filters>
        <OutletSelect value={outlet.url_id} onChange={chooseOutlet} />
        <ToggleChip active={onlyOut} onClick={() => setOnlyOut(!onlyOut)}>
          {t('stock.only_out')}
        </ToggleChip>
      </Filters>
      {/* The key clears the old rows at once, so that a tap never lands on another outlet's. */}
      <Shelf key={JSON.stringify(query)} query={query} />
    </SectionPage>
  )
}

const REFRESH_MS = 30_000

function Shelf({ query }: { query: RequestOf<typeof browseShelf>['query'] }): ReactNode {
  const { t, call, describe, alerts } = useTools()
  const [page, setPage] = useState(1)
  const [open, setOpen] = useState<{ entry: WireShelfEntry; name: string }>()
  const [failure, setFailure] = useState<string>()
  // Taps reach the server in the order they were made, and a reload waits for them.
  const sending = useRef<Promise<unknown>>(Promise.resolve())
  const list = useRemote(
    () => sending.current.then(() => call(browseShelf, { query: { ...query, page } })),
    String(page),
    { keepsRows: true },
  )
  usePolling(list.reload, REFRESH_MS)

  function mark(ids: number[], soldOut: boolean): void {
    const before = list.data
    if (!before) return
    const marked = (entry: WireShelfEntry): WireShelfEntry =>
      ids.includes(entry.id) ? { ...entry, sold_out: soldOut } : entry
    list.set({ ...before, data: before.data.map((item) => ({ ...item, entries: item.entries.map(marked) })) })
    setFailure(undefined)
    const request = { query: { url_id: query.url_id }, body: { kind: query.kind, ids, sold_out: soldOut } }
    sending.current = sending.current
      .then(() => call(setSoldOut, request))
      .catch((error: unknown) => {
        const message = `${t('stock.not_saved')} ${describe(error)}`
        alerts.error(message)
        setFailure(message)
        list.set(before)
        list.reload()
      })
  }

  const emptyTitle = query.search ? 'catalog.no_match' : query.only ? 'stock.all_available' : 'stock.empty'
  return (
    <>
      {failure && <Notice tone="warning">{failure}</Notice>}
      <Loaded remote={list}>
        {({ data, meta }) => (
          <>
            {meta.total === 0 && (
              <StateMessage icon={query.search ? 'search' : 'list'} title={t(emptyTitle)} />
            )}
            <ul>
              {data.map((item) => (
                <ShelfItem
                  key={item.id}
                  item={item}
                  onMark={mark}
                  onOpen={query.kind === 'product' ? (entry, name) => setOpen({ entry, name }) : undefined}
                />
              ))}
            </ul>
            <Pager meta={meta} onPage={setPage} />
          </>
        )}
      </Loaded>
      {open && (
        <StockSheet
          {...open}
          outlet={query.url_id}
          onClose={() => {
            setOpen(undefined)
            list.reload()
          }}
        />
      )}
    </>
  )
}
