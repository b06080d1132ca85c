import type { ReactNode } from 'react'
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
  if (page === 1 && last === 1) return null
  return (
    <div className={styles.pager}>
      <Button variant="secondary" disabled={page <= 1} onClick={() => onPage(Math.min(page - 1, last))}>
        {t('common.previous_page')}
      </Button>
      <output>{t('common.page_of', meta)}</output>
      <Button variant="secondary" disabled={page >= last} onClick={() => onPage(page + 1)}>
        {t('common.next_page')}
      </Button>
    </div>
  )
}
