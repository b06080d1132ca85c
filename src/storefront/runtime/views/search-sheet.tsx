import { type ReactNode, useState } from 'react'
import { Icon } from '../../../ui/icon.tsx'
import { Muted } from '../../../ui/page.tsx'
import { ButtonItem } from '../../../ui/row-items.tsx'
import { RowList } from '../../../ui/row.tsx'
import { SearchField } from '../../../ui/search-field.tsx'
import { Sheet } from '../../../ui/sheet.tsx'
import { RowsSkeleton } from '../../../ui/skeleton.tsx'
import { StateMessage } from '../../../ui/state-message.tsx'
import { Offscreen } from '../../../ui/theme.tsx'
import { useTranslate } from '../context.ts'
import type { Query } from '../queries.ts'
import { useQuery } from '../use-query.ts'

export interface SearchProps {
  initialText: string
  onSearch: (text: string) => void
  onClose: () => void
}

interface SearchSheetProps<Found> extends SearchProps {
  texts: { label: string; hint: string; notFound: string; notFoundBody: string }
  suggest: (text: string) => Query<Found>
  /** The suggestions, as items of a list. */
  children: (found: Found) => ReactNode
}

export function SearchSheet<Found extends { total: number }>(props: SearchSheetProps<Found>): ReactNode {
  const { initialText, texts, suggest, onSearch, onClose, children } = props
  const t = useTranslate()
  const [text, setText] = useState(initialText)
  // A failure shows no suggestions and no alarm: the search itself can still be sent.
  const { data: found, loading } = useQuery(text ? suggest(text) : null)

  return (
    <Sheet title={t('menu.search_title')} size="full" onClose={onClose}>
      <SearchField
        label={texts.label}
        initialText={initialText}
        firstFocus
        onPause={setText}
        onSubmit={onSearch}
      />
      <Offscreen>
        <output>{found && t('menu.found', { count: found.total })}</output>
      </Offscreen>
      {!text && <Muted>{texts.hint}</Muted>}
      {loading && !found && <RowsSkeleton />}
      {found?.total === 0 && <StateMessage icon="search" title={texts.notFound} body={texts.notFoundBody} />}
      {text && found?.total !== 0 && (found || !loading) && (
        <RowList>
          <ButtonItem
            title={t('menu.search_for', { text })}
            after={<Icon name="right" />}
            onClick={() => onSearch(text)}
          />
          {found && children(found)}
        </RowList>
      )}
    </Sheet>
  )
}
