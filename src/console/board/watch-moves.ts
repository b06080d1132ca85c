/** Longer than a double tap, and than it takes to stop a finger that is already on its way. */
const SETTLE_MS = 700
const SLACK_PX = 4

const STEADY = '[data-steady]'
/** What lies over the page, and may go just as a finger lands on it. */
const COVERS = 'dialog[open], [data-covers]'

interface Place {
  box: DOMRect
  meaning: string | undefined
}

/**
 * Gives each `[data-steady]` element the attribute `data-moved` for a moment whenever it appears, moves on screen or
 * is uncovered, whatever the cause. Scrolling is the person's own doing, and does not count. Returns its undoing.
 */
export function watchMoves(): () => void {
  const timers = new Map<HTMLElement, ReturnType<typeof setTimeout>>()
  let places = new Map<HTMLElement, Place>()
  let covers = new Map<HTMLElement, Place>()

  function measure(): void {
    places = placesOf(STEADY)
    covers = placesOf(COVERS)
  }

  function mark(element: HTMLElement): void {
    clearTimeout(timers.get(element))
    element.toggleAttribute('data-moved', true)
    const settle = (): void => {
      element.toggleAttribute('data-moved', false)
      timers.delete(element)
    }
    timers.set(element, setTimeout(settle, SETTLE_MS))
  }

  function compare(): void {
    const [placesBefore, coversBefore] = [places, covers]
    measure()
    const lifted = [...coversBefore].filter(([cover]) => !covers.has(cover))
    for (const [element, place] of places) {
      const before = placesBefore.get(element)
      // A sheet slides in by itself, and its backdrop covers everything.
      const hasMoved = !before || (!element.closest('dialog') && isApart(before.box, place.box))
      const isUncovered = lifted.some(
        ([cover, { box }]) => cover.matches('dialog') || overlap(box, place.box),
      )
      if (hasMoved || isUncovered || before.meaning !== place.meaning) mark(element)
    }
  }

  const changes = new MutationObserver(compare)
  const resizes = new ResizeObserver(compare)
  changes.observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['open', 'data-steady'],
  })
  resizes.observe(document.body)
  addEventListener('scroll', measure, { passive: true })
  return () => {
    changes.disconnect()
    resizes.disconnect()
    removeEventListener('scroll', measure)
    for (const timer of timers.values()) clearTimeout(timer)
  }
}

function placesOf(selector: string): Map<HTMLElement, Place> {
  return new Map(
    Array.from(document.querySelectorAll<HTMLElement>(selector), (element) => [
      element,
      { box: element.getBoundingClientRect(), meaning: element.dataset.steady },
    ]),
  )
}

function isApart(a: DOMRect, b: DOMRect): boolean {
  return (['top', 'bottom', 'left'] as const).some((edge) => Math.abs(a[edge] - b[edge]) > SLACK_PX)
}

function overlap(a: DOMRect, b: DOMRect): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom
}
