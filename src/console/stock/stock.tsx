import { type ReactNode, useState } from 'react'
import { SearchField } from '../../ui/search-field.tsx'
import { useTools } from '../context.ts'
import { ToggleChip } from '../kit/chips.tsx'
import { OutletFirst } from '../kit/outlet-first.tsx'
import { OutletSelect } from '../kit/outlet-select.tsx'
import { Filters, SectionPage, SubNav } from '../kit/section-page.tsx'
import { useSelectedOutlet } from '../kit/use-outlets.ts'
import type { SectionProps } from '../kit/address.ts'
import { Shelf } from './shelf.tsx'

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
