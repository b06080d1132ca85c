import type { ReactNode } from 'react'
import { deleteOutlet, type OutletForm, retireOutlet } from '../../contract/console/outlets.ts'
import { Button } from '../../ui/button.tsx'
import { ButtonRow, Card, Muted } from '../../ui/page.tsx'
import { useAction } from '../../ui/use-action.ts'
import { useShift, useTools } from '../context.ts'
import { Failure } from '../kit/failure.tsx'
import { go } from '../kit/address.ts'

export function RetireCard({ outlet, onDeleted }: { outlet: OutletForm; onDeleted: () => void }): ReactNode {
  const { t, call, ask } = useTools()
  const { reloadStaff } = useShift()
  const params = { id: outlet.id }
  const isRetired = outlet.retired

  const agrees = (deed: 'retire' | 'delete'): Promise<boolean> =>
    ask({
      title: t(`outlets.${deed}_title`, outlet),
      body: t(`outlets.${deed}_body`),
      yes: t(`outlets.${deed}`),
      no: t('common.cancel'),
      destructive: true,
    })
  const action = useAction(async (deed: 'retire' | 'restore' | 'delete') => {
    if (deed !== 'restore' && !(await agrees(deed))) return
    if (deed === 'delete') {
      await call(deleteOutlet, { params })
      onDeleted()
    } else await call(retireOutlet, { params, body: { retired: deed === 'retire' } })
    reloadStaff()
    go('/outlets')
  })

  return (
    <Card title={t('outlets.closing')}>
      <Muted>{t(isRetired ? 'outlets.retired_hint' : 'outlets.closing_hint')}</Muted>
      <Failure error={action.error} />
      <ButtonRow>
        <Button variant="secondary" onClick={() => action.run(isRetired ? 'restore' : 'retire')}>
          {t(isRetired ? 'outlets.restore' : 'outlets.retire')}
        </Button>
        <Button variant="secondary" icon="trash" onClick={() => action.run('delete')}>
          {t('outlets.delete')}
        </Button>
      </ButtonRow>
    </Card>
  )
}
