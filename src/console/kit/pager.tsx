import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react'
import { Button } from '../../ui/button.tsx'
import { useTools } from '../context.ts'
import styles from './pager.module.css'

interface PagerProps {
  meta: { current_page: number; last_page: number }
  /** For one list among several on a page: turning shows the top of its card, not of the page. */
  inCard?: boolean
  onPage: (page: number) => void
}

export function Pager({ meta, inCard, onPage }: PagerProps): ReactNode {
  const { t } = useTools()
  const { current_page: page, last_page: last } = meta
  const pager = useRef<HTMLDivElement>(null)
  function turnTo(next: number): void {
    onPage(next)
    if (inCard) pager.current?.parentElement?.scrollIntoView()
    else scrollTo(0, 0)
  }
  // The last row of the last page has gone.
  const stepBack = useEffectEvent(onPage)
  useEffect(() => {
    if (page > last) stepBack(last)
  }, [page, last])

  if (page === 1 && last === 1) return null
  return (
    <div ref={pager} className={styles.pager}>
      <Button variant="secondary" disabled={page <= 1} onClick={() => turnTo(page - 1)}>
        {t('common.previous_page')}
      </Button>
      <output>{t('common.page_of', meta)}</output>
      <Button variant="secondary" disabled={page >= last} onClick={() => turnTo(page + 1)}>
        {t('common.next_page')}
      </Button>
    </div>
  )
}
