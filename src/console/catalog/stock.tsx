import { type ReactNode, useState } from 'react'
import { Chip } from '../../storefront/ui/button.tsx'
import { SelectField } from '../../storefront/ui/field.tsx'
import { SearchField } from '../../storefront/ui/search-field.tsx'
import { useTools } from '../context.ts'
import { SectionPage, SubNav } from '../kit/section-page.tsx'
import { useOutlets } from '../kit/use-outlets.ts'
import type { SectionProps } from '../shell/address.ts'
import styles from './catalog-lists.module.css'
import { OutletFirst } from './outlet-first.tsx'
import { Shelf } from './shelf.tsx'

export function Stock({ path: [first] }: SectionProps): ReactNode {
  const { t } = useTools()
  const outlets = useOutlets()
  const [chosen, setChosen] = useState('')
  const [search, setSearch] = useState('')
  const [onlyOut, setOnlyOut] = useState(false)
  const outlet = outlets.find((each) => each.url_id === chosen) ?? outlets[0]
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
      <div className={styles.tools}>
        {outlets.length > 1 && (
          <SelectField
            label={t('stock.outlet')}
            value={outlet.url_id}
            onChange={({ target }) => setChosen(target.value)}
          >
            {outlets.map(({ url_id: urlId, name }) => (
              <option key={urlId} value={urlId}>
                {name}
              </option>
            ))}
          </SelectField>
        )}
        <Chip active={onlyOut} aria-pressed={onlyOut} onClick={() => setOnlyOut(!onlyOut)}>
          {t('stock.only_out')}
        </Chip>
      </div>
      {/* The key clears the old rows at once, so that a tap never lands on another outlet's. */}
      <Shelf key={JSON.stringify(query)} query={query} />
    </SectionPage>
  )
}
