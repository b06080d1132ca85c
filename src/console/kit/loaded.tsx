import type { ReactNode } from 'react'
import { Button } from '../../ui/button.tsx'
import { RowsSkeleton } from '../../ui/skeleton.tsx'
import { StateMessage } from '../../ui/state-message.tsx'
import { useTools } from '../context.ts'
import type { Remote } from '../use-remote.ts'
import { Failure } from './failure.tsx'

interface LoadedProps<Data> {
  remote: Remote<Data>
  children: (data: Data) => ReactNode
}

/** The loading and failed states of something fetched. A failed reload keeps the data on screen. */
export function Loaded<Data>({ remote: { data, error, reload }, children }: LoadedProps<Data>): ReactNode {
  const { t, describe } = useTools()
  if (data === undefined) {
    return error ? (
      <StateMessage icon="alert" title={t('error.title')} body={describe(error)} urgent>
        <Button variant="secondary" onClick={reload}>
          {t('common.retry')}
        </Button>
      </StateMessage>
    ) : (
      <RowsSkeleton />
    )
  }
  return (
    <>
      <Failure error={error} onRetry={reload} />
      {children(data)}
    </>
  )
}
