import type { ReactNode } from 'react'
import { deleteOutlet, type OutletForm, retireOutlet } from '../../contract/console/outlets.ts'
import { Button } from '../../ui/button.tsx'
import { ButtonRow, Card, Muted } from '../../ui/page.tsx'
import { useAction } from '../../ui/use-action.ts'
import { useShift, useTools } from '../context.ts'
import { Failure } from '../kit/failure.tsx'
import { go } from '../kit/address.ts'

export function RetireCard({ outlet, onDeleted }: { outlet: OutletForm; onDeleted: () => void }): ReactNode {
  const { t, call, askFirst } = useTools()
  const { reloadStaff } = useShift()
  const params = { id: outlet.id }
  const isRetired = outlet.retired

  const agrees = (action: 'retire' | 'delete'): Promise<boolean> =>
    askFirst({
      title: t(`outlets.${action}_title`, outlet),
      body: t(`outlets.${action}_body`),
      yes: t(`outlets.${action}`),
    })
  const change = useAction(async (action: 'retire' | 'restore' | 'delete') => {
    if (action !== 'restore' && !(await agrees(action))) return
    if (action === 'delete') {
      await call(deleteOutlet, { params })
      onDeleted()
    } else await call(retireOutlet, { params, body: { retired: action === 'retire' } })
    reloadStaff()
    go('/outlets')
  })

  return (
    <Card title={t('outlets.closing')}>
      <Muted>{t(isRetired ? 'outlets.retired_hint' : 'outlets.closing_hint')}</Muted>
      <Failure error={change.error} />
      <ButtonRow>
        <Button variant="secondary" onClick={() => change.run(isRetired ? 'restore' : 'retire')}>
          {t(isRetired ? 'outlets.restore' : 'outlets.retire')}
        </Button>
        <Button variant="secondary" icon="trash" onClick={() => change.run('delete')}>
          {t('outlets.delete')}
        </Button>
      </ButtonRow>
    </Card>
  )
}
