import type { ReactNode } from 'react'
import { Button } from '../../ui/button.tsx'
import { useTools } from '../context.ts'
import { ActionNotice } from './action-notice.tsx'

/** Why something failed, if it did. */
export function Failure({ error, onRetry }: { error: unknown; onRetry?: () => void }): ReactNode {
  const { t, describe } = useTools()
  if (!error) return null
  const retry = onRetry && (
    <Button variant="quiet" onClick={onRetry}>
      {t('common.retry')}
    </Button>
  )
  return (
    <ActionNotice tone="danger" action={retry}>
      {describe(error)}
    </ActionNotice>
  )
}
