import { createContext, type ReactNode } from 'react'
import type { WireOrder } from '../../contract/orders.ts'
import { Button, buttonClass } from '../../storefront/ui/button.tsx'
import { useProvided, useTools } from '../context.ts'
import { useRemembered } from '../kit/use-remembered.ts'
import type { Remote } from '../use-remote.ts'
import { type BoardReply, useLiveBoard } from './use-live-board.ts'
import { type Push, usePush } from './use-push.ts'
import { SNOOZE_MINUTES, useSnooze } from './use-snooze.ts'
import { type Sound, useSound } from './use-sound.ts'
import { useWakeLock } from './use-wake-lock.ts'
import { WatchBar } from './watch-bar.tsx'

interface Watch {
  board: Remote<BoardReply>
  waitingCount: number
  sound: Sound
  push: Push
  /** After acting on an order, with the server's answer if there was one. */
  showChange: (order?: WireOrder) => void
}

const WatchContext = createContext<Watch | null>(null)

export const useWatch = (): Watch => useProvided(WatchContext)
export const useWaitingCount = (): number => useWatch().waitingCount

/** Keeps the orders live under every section, and makes sure that neither a new one nor an outage goes unnoticed. */
export function OrderWatch({ children }: { children: ReactNode }): ReactNode {
  const { t, describe } = useTools()
  const board = useLiveBoard()
  const { data: orders = [], self_accepted: selfAccepted = [] } = board.data ?? {}
  const [seen, setSeen] = useRemembered('seen-orders')
  const unanswered = orders.filter((order) => order.status_mark === 'waiting_confirmation_resto')
  const unseen = selfAccepted.filter((id) => !seen.split(' ').includes(String(id)))
  const calling = [...unanswered.map((order) => order.id), ...unseen]

  const isOffline = Boolean(board.error)
  const [isSnoozed, snooze] = useSnooze([...calling.map(String), ...(isOffline ? ['offline'] : [])])
  const tune = isOffline ? 'offline' : calling.length > 0 ? 'order' : null
  const sound = useSound(isSnoozed ? null : tune)
  const push = usePush()
  useWakeLock()

  function showChange(changed?: WireOrder): void {
    if (changed && board.data)
      board.set({ ...board.data, data: orders.map((order) => (order.id === changed.id ? changed : order)) })
    board.reload()
  }

  const soundButton = sound.isBlocked ? (
    <Button variant="secondary">{t('watch.sound_on')}</Button>
  ) : (
    !isSnoozed && (
      <Button variant="secondary" onClick={snooze}>
        {t('watch.snooze', { minutes: SNOOZE_MINUTES })}
      </Button>
    )
  )

  return (
    <WatchContext value={{ board, waitingCount: calling.length, sound, push, showChange }}>
      {tune === 'offline' && (
        <WatchBar urgent text={t('board.not_updating', { reason: describe(board.error) })}>
          <Button variant="secondary" onClick={board.reload}>
            {t('common.retry')}
          </Button>
          {soundButton}
        </WatchBar>
      )}
      {tune === 'order' && (
        <WatchBar
          text={
            unanswered.length > 0
              ? t('board.waiting', { count: unanswered.length })
              : t('watch.self_accepted', { count: unseen.length })
          }
        >
          {unanswered.length > 0 ? (
            soundButton
          ) : (
            <a
              className={buttonClass('secondary')}
              href="#/orders"
              onClick={() => setSeen(selfAccepted.join(' '))}
            >
              {t('watch.seen')}
            </a>
          )}
        </WatchBar>
      )}
      {children}
    </WatchContext>
  )
}
