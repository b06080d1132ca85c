import type { ReactNode } from 'react'
import { Notice } from '../../storefront/ui/notice.tsx'
import { useTools } from '../context.ts'

/** Why something failed, if it did. */
export function Failure({ error, action }: { error: unknown; action?: ReactNode }): ReactNode {
  const { describe } = useTools()
  if (!error) return null
  return (
    <Notice tone="danger" action={action}>
      {describe(error)}
    </Notice>
  )
}
