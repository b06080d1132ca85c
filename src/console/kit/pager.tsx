import { type ReactNode, useEffect, useEffectEvent } from 'react'
import { Button } from '../../storefront/ui/button.tsx'
import { useTools } from '../context.ts'
import styles from './pager.module.css'

interface PagerProps {
  meta: { current_page: number; last_page: number }
  onPage: (page: number) => void
}

export function Pager({ meta, onPage }: PagerProps): ReactNode {
  const { t } = useTools()
  const { current_page: page, last_page: last } = meta
  function turnTo(next: number): void {
    onPage(next)
    scrollTo(0, 0)
  }
  // The last row of the last page has gone.
  const stepBack = useEffectEvent(onPage)
  useEffect(() => {
    if (page > last) stepBack(last)
  }, [page, last])

  if (page === 1 && last === 1) return null
  return (
    <div className={styles.pager}>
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
