import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react'
import { Button } from '../../../ui/button.tsx'
import { Centered } from '../../../ui/page.tsx'
import { useTranslate, useView } from '../context.ts'
import { LoadFailure } from './load-failure.tsx'
import type { PagedResult } from '../use-query.ts'

const TRIGGER_DISTANCE_PX = 150

/** An embedded list then waits for a tap, so that the host's footer can be reached. */
const AUTOMATIC_PAGES = 3

interface MoreRowsProps {
  list: Pick<PagedResult<unknown>, 'data' | 'error' | 'loading' | 'loadMore' | 'retry'>
  /** For a list that scrolls in a box of its own, with no footer beneath it. */
  endless?: boolean
}

/** The end of a paged list: it loads the next page as it nears the screen. */
export function MoreRows({ list, endless }: MoreRowsProps): ReactNode {
  const t = useTranslate()
  const { fullPage } = useView()
  const sentinel = useRef<HTMLDivElement>(null)
  const { data, error, loading } = list
  const pageCount = data?.pageCount ?? 0
  const isWatching =
    data?.hasMore && !loading && !error && (fullPage || endless || pageCount < AUTOMATIC_PAGES)

  const loadMore = useEffectEvent(() => list.loadMore())
  useEffect(() => {
    if (!isWatching || !sentinel.current) return undefined
    const observer = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting && loadMore(), {
      rootMargin: `${TRIGGER_DISTANCE_PX}px`,
    })
    observer.observe(sentinel.current)
    return () => observer.disconnect()
  }, [isWatching, pageCount])

  if (error) return <LoadFailure compact error={error} retry={list.retry} loading={loading} />
  if (!data?.hasMore) return null
  return (
    <Centered ref={sentinel} data-more="">
      <Button variant="secondary" busy={loading} onClick={list.loadMore}>
        {t('common.load_more')}
      </Button>
    </Centered>
  )
}
