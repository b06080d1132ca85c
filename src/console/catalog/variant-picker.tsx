import { type ReactNode, useState } from 'react'
import { MAX_NAMES_FOUND } from '../../contract/console/catalog-names.ts'
import { findVariants, type WireVariantName } from '../../contract/console/combos.ts'
import { Muted } from '../../ui/page.tsx'
import { pressableRow, Row, RowList } from '../../ui/row.tsx'
import { SearchField } from '../../ui/search-field.tsx'
import { Sheet } from '../../ui/sheet.tsx'
import { StateMessage } from '../../ui/state-message.tsx'
import { useTools } from '../context.ts'
import { Loaded } from '../kit/loaded.tsx'
import { useRemote } from '../use-remote.ts'

interface VariantPickerProps {
  taken: WireVariantName[]
  onPick: (variant: WireVariantName) => void
  onClose: () => void
}

export function VariantPicker({ taken, onPick, onClose }: VariantPickerProps): ReactNode {
  const { t, call } = useTools()
  const [search, setSearch] = useState('')
  const found = useRemote(() => call(findVariants, { query: { search } }), search, { keepsRows: true })
  const variants =
    found.data?.data.filter((variant) => !taken.some((each) => each.variant_id === variant.variant_id)) ?? []
  return (
    <Sheet title={t('catalog.choose_product')} size="tall" onClose={onClose}>
      <SearchField label={t('catalog.search_products')} firstFocus onPause={setSearch} />
      <Loaded remote={found}>
        {() =>
          variants.length === 0 ? (
            <StateMessage icon="search" title={t('catalog.no_match')} />
          ) : (
            <RowList>
              {variants.map((variant) => (
                <li key={variant.variant_id}>
                  <button type="button" className={pressableRow} onClick={() => onPick(variant)}>
                    <Row title={variant.name} />
                  </button>
                </li>
              ))}
            </RowList>
          )
        }
      </Loaded>
      {found.data?.data.length === MAX_NAMES_FOUND && <Muted small>{t('common.more_found')}</Muted>}
    </Sheet>
  )
}
