import { type ReactNode, useState } from 'react'
import { formatMoney } from '../../../domain/money.ts'
import { Icon } from '../../../ui/icon.tsx'
import { Muted } from '../../../ui/page.tsx'
import { Thumbnail } from '../../../ui/picture.tsx'
import { pressableRow, Row, RowList } from '../../../ui/row.tsx'
import { SearchField } from '../../../ui/search-field.tsx'
import { Sheet } from '../../../ui/sheet.tsx'
import { RowsSkeleton } from '../../../ui/skeleton.tsx'
import { StateMessage } from '../../../ui/state-message.tsx'
import { Offscreen } from '../../../ui/theme.tsx'
import { useApi, useOutletId, useTranslate } from '../../runtime/context.ts'
import { useQuery } from '../../runtime/use-query.ts'
import { Link } from '../../runtime/views/link.tsx'
import { itemRoute } from './filter.ts'
import { suggestionsQuery } from './suggestions.ts'

interface SearchSheetProps {
  initialText: string
  onSearch: (text: string) => void
  onClose: () => void
}

export function SearchSheet({ initialText, onSearch, onClose }: SearchSheetProps): ReactNode {
  const t = useTranslate()
  const api = useApi()
  const outlet = useOutletId()
  const [text, setText] = useState(initialText)
  // A failure shows no suggestions and no alarm: the search itself can still be sent.
  const { data: suggestions, loading } = useQuery(text ? suggestionsQuery(api, outlet, text) : null)

  return (
    <Sheet title={t('menu.search_title')} size="full" onClose={onClose}>
      <SearchField
        label={t('menu.search')}
        initialText={initialText}
        firstFocus
        onPause={setText}
        onSubmit={onSearch}
      />
      <Offscreen>
        <output>{suggestions && t('menu.found', { count: suggestions.length })}</output>
      </Offscreen>
      {!text && <Muted>{t('menu.search_hint')}</Muted>}
      {loading && !suggestions && <RowsSkeleton />}
      {suggestions?.length === 0 && (
        <StateMessage icon="search" title={t('product.not_found')} body={t('menu.not_found_body')} />
      )}
      {text && suggestions?.length !== 0 && (suggestions || !loading) && (
        <RowList>
          <li>
            <button type="button" className={pressableRow} onClick={() => onSearch(text)}>
              <Row title={t('menu.search_for', { text })} after={<Icon name="right" />} />
            </button>
          </li>
          {suggestions?.map((suggestion) => (
            <li key={suggestion.kind + suggestion.id}>
              <Link to={itemRoute(suggestion)} className={pressableRow} onClick={onClose}>
                <Row before={<Thumbnail photo={suggestion.photo} />} title={suggestion.name}>
                  <span>{formatMoney(suggestion.price, api.currency)}</span>
                </Row>
              </Link>
            </li>
          ))}
        </RowList>
      )}
    </Sheet>
  )
}
