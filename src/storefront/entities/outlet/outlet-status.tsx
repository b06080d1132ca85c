import type { ReactNode } from 'react'
import type { OutletStatus as Status } from '../../../domain/time/hours.ts'
import { StatusLine, type Tone } from '../../../ui/tag.tsx'
import type { Outlet } from './outlet-api.ts'
import { describeNextChange } from './outlet-wording.ts'
import { useTranslate } from '../../runtime/context.ts'

export const STATUS_TONES: Record<Status, Tone> = {
  open: 'success',
  closing: 'warning',
  opening: 'warning',
  close: 'danger',
  off: 'danger',
}

export function OutletStatus({ outlet }: { outlet: Outlet }): ReactNode {
  const t = useTranslate()
  return (
    <StatusLine tone={STATUS_TONES[outlet.status]} status={t(`outlet.status_${outlet.status}`)}>
      {describeNextChange(outlet, t)}
    </StatusLine>
  )
}
