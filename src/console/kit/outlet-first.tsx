import type { ReactNode } from 'react'
import { buttonClass } from '../../ui/button.tsx'
import { StateMessage } from '../../ui/state-message.tsx'
import { useShift, useTools } from '../context.ts'

/** In place of a screen that has nothing to show until there is an outlet. */
export function OutletFirst(): ReactNode {
  const { t } = useTools()
  if (useShift().staff.role !== 'owner') {
    return <StateMessage icon="store" title={t('stock.no_outlet')} body={t('stock.no_outlet_body')} />
  }
  return (
    <StateMessage icon="store" title={t('catalog.outlet_first')} body={t('catalog.outlet_first_body')}>
      <a className={buttonClass('primary')} href="#/outlets/new">
        {t('catalog.add_outlet')}
      </a>
    </StateMessage>
  )
}
