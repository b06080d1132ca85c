import { type ComponentType, createContext, type ReactNode, useEffect, useState } from 'react'
import { hasTag } from '../../contract/api-error.ts'
import { getStaffOrder } from '../../contract/console/board.ts'
import type { WireOrder } from '../../contract/shop/orders.ts'
import { Sheet } from '../../ui/sheet.tsx'
import { useProvided, useTools } from '../context.ts'
import { Loaded } from '../kit/loaded.tsx'
import { useLiveRemote } from './use-live-remote.ts'

export interface OrderSheetProps {
  /** Whole, and kept up to date. */
  order: WireOrder
  /** As its card showed it when the sheet was opened. */
  seen: WireOrder
  onClose: () => void
}

interface Opened {
  seen: WireOrder & { is_abridged?: boolean }
  Content: ComponentType<OrderSheetProps>
}

interface Sheets {
  open: (order: Opened['seen'], Content: Opened['Content']) => void
}

const SheetsContext = createContext<Sheets | null>(null)

export const useOrderSheets = (): Sheets => useProvided(SheetsContext)

/** Holds a card's sheet apart from the card, which goes when its order changes lane. */
export function OrderSheets({ children }: { children: ReactNode }): ReactNode {
  const [opened, setOpened] = useState<Opened>()
  const [sheets] = useState<Sheets>({ open: (seen, Content) => setOpened({ seen, Content }) })
  return (
    <SheetsContext value={sheets}>
      {children}
      {opened && <LiveSheet key={opened.seen.id} {...opened} onClose={() => setOpened(undefined)} />}
    </SheetsContext>
  )
}

function LiveSheet({ seen, Content, onClose }: Opened & { onClose: () => void }): ReactNode {
  const { t, call } = useTools()
  const live = useLiveRemote(async () => (await call(getStaffOrder, { params: { id: seen.id } })).data)
  const isNoLongerTheirs = hasTag(live.error, 'ORDER_NOT_FOUND')
  useEffect(() => {
    if (isNoLongerTheirs) onClose()
  }, [isNoLongerTheirs, onClose])

  const order = live.data ?? (seen.is_abridged ? undefined : seen)
  if (order) return <Content order={order} seen={seen} onClose={onClose} />
  return (
    <Sheet title={t('order.title', seen)} onClose={onClose}>
      <Loaded remote={live}>{() => null}</Loaded>
    </Sheet>
  )
}
