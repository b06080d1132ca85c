/** A hand that moves less than this meant to click. */
const DRAG_THRESHOLD_PX = 6

/** A ref that lets a mouse drag a row sideways, as a finger already can. */
export function dragToScroll(rail: HTMLElement | null): () => void {
  const listening = new AbortController()
  const options = { signal: listening.signal, capture: true }
  let start: { x: number; scrollLeft: number } | null = null
  let dragged = false

  function press(event: PointerEvent): void {
    dragged = false
    start = rail && event.pointerType === 'mouse' ? { x: event.clientX, scrollLeft: rail.scrollLeft } : null
  }

  function move(event: PointerEvent): void {
    if (event.buttons !== 1) start = null
    if (!rail || !start) return
    const distance = event.clientX - start.x
    if (!dragged && Math.abs(distance) < DRAG_THRESHOLD_PX) return
    dragged = true
    rail.setPointerCapture(event.pointerId)
    rail.scrollLeft = start.scrollLeft - distance
  }

  function swallowClickAfterDrag(event: MouseEvent): void {
    if (!dragged) return
    dragged = false
    event.preventDefault()
    event.stopPropagation()
  }

  rail?.addEventListener('pointerdown', press, options)
  rail?.addEventListener('pointermove', move, options)
  rail?.addEventListener('click', swallowClickAfterDrag, options)
  return () => listening.abort()
}
