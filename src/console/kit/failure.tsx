import type { ReactNode } from 'react'
import { useTools } from '../context.ts'
import { ActionNotice } from './action-notice.tsx'

/** Why something failed, if it did. */
export function Failure({ error, action }: { error: unknown; action?: ReactNode }): ReactNode {
  const { describe } = useTools()
  if (!error) return null
  return (
    <ActionNotice tone="danger" action={action}>
      {describe(error)}
    </ActionNotice>
  )
}
