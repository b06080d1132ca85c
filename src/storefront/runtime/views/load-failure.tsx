import { type ReactNode, useEffect } from 'react'
import { Button } from '../../../ui/button.tsx'
import { Notice } from '../../../ui/notice.tsx'
import { StateMessage } from '../../../ui/state-message.tsx'
import { describeError } from '../../i18n/describe-error.ts'
import { useShop, useTranslate } from '../context.ts'

interface LoadFailureProps {
  error: unknown
  retry: () => void
  loading?: boolean
  /** Beside data that is still on screen, rather than in place of it. */
  compact?: boolean
}

/** Shows nothing while there is no error. */
export function LoadFailure({ error, retry, loading, compact }: LoadFailureProps): ReactNode {
  const t = useTranslate()
  const { report } = useShop()
  useEffect(() => {
    if (error) report(error)
  }, [report, error])
  if (!error) return null
  const message = describeError(error, t)
  const button = (
    <Button variant={compact ? 'quiet' : 'secondary'} busy={loading} onClick={retry}>
      {t('common.retry')}
    </Button>
  )
  return compact ? (
    <Notice tone="danger" action={button}>
      {message}
    </Notice>
  ) : (
    <StateMessage icon="alert" title={t('error.title')} body={message} urgent>
      {button}
    </StateMessage>
  )
}
