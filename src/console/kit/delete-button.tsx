import type { ReactNode } from 'react'
import { hasTag } from '../../contract/api-error.ts'
import { Button } from '../../ui/button.tsx'
import { useAction } from '../../ui/use-action.ts'
import { useTools } from '../context.ts'

interface DeleteButtonProps {
  name: string
  consequence: string
  send: () => Promise<unknown>
  onDeleted: () => void
}

/** A deletion that finds nothing has done its job, as when it is repeated after a lost reply. */
export function unlessGone(error: unknown): void {
  if (!hasTag(error, 'NOT_FOUND')) throw error
}

export function DeleteButton({ name, consequence, send, onDeleted }: DeleteButtonProps): ReactNode {
  const { t, ask, describe, askFirst, alerts } = useTools()
  const deleting = useAction(async () => {
    const title = t('common.delete_title', { name })
    if (!(await askFirst({ title, body: consequence, yes: t('common.delete') }))) return
    try {
      await send().catch(unlessGone)
    } catch (error) {
      await ask({ title: t('common.not_deleted'), body: describe(error), yes: t('common.understood') })
      return
    }
    alerts.success(t('common.deleted', { name }))
    onDeleted()
  })
  return (
    <Button variant="secondary" icon="trash" busy={deleting.busy} onClick={() => deleting.run()}>
      {t('common.delete')}
    </Button>
  )
}
