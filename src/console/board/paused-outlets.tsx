import type { ReactNode } from 'react'
import { listOwnOutlets } from '../../contract/console/outlets.ts'
import { buttonClass } from '../../ui/button.tsx'
import { usePolling } from '../../ui/use-polling.ts'
import { useTools } from '../context.ts'
import { ActionNotice } from '../kit/action-notice.tsx'
import { useRemote } from '../use-remote.ts'

const POLL_MS = 60_000

/** A pause that nobody remembers would otherwise look like a quiet day. */
export function PausedOutlets(): ReactNode {
  const { t, call } = useTools()
  const { data: outlets = [], reload } = useRemote(async () => (await call(listOwnOutlets, {})).data)
  usePolling(reload, POLL_MS)
  const names = outlets.filter(({ status }) => status === 'paused').map(({ name }) => name)
  if (names.length === 0) return null
  const link = (
    <a className={buttonClass('quiet')} href="#/outlets">
      {t('board.see_outlets')}
    </a>
  )
  return (
    <ActionNotice tone="warning" action={link}>
      {t('board.paused', { names: names.join(', ') })}
    </ActionNotice>
  )
}
