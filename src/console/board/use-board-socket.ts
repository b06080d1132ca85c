import { useEffect, useEffectEvent, useState } from 'react'
import { BOARD_SOCKET_PATH } from '../../contract/console/orders.ts'

const REDIAL_MS = 3000
/** The server says something every 15 s. */
const SILENCE_MS = 40_000

/** Calls `onUpdate` when orders have changed, and when the socket opens or is lost. Returns whether it is open. */
export function useBoardSocket(onUpdate: () => void): boolean {
  const [isOpen, setOpen] = useState(false)
  const notify = useEffectEvent(onUpdate)

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>
    let hangUp: () => void

    function dial(): void {
      const socket = new WebSocket(location.origin.replace('http', 'ws') + BOARD_SOCKET_PATH)
      const listening = new AbortController()
      const { signal } = listening
      hangUp = () => {
        clearTimeout(timer)
        listening.abort()
        socket.close()
      }
      function lose(): void {
        hangUp()
        setOpen(false)
        notify()
        timer = setTimeout(dial, REDIAL_MS)
      }
      function hear({ data }: MessageEvent): void {
        clearTimeout(timer)
        timer = setTimeout(lose, SILENCE_MS)
        setOpen(true)
        if (data === 'changed') notify()
      }
      timer = setTimeout(lose, SILENCE_MS)
      socket.addEventListener('message', hear, { signal })
      socket.addEventListener('close', lose, { signal })
      addEventListener('offline', lose, { signal })
    }

    dial()
    return () => hangUp()
  }, [])

  return isOpen
}
