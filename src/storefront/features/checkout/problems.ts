// Each part of the checkout marks its own problems, so a new part stops an order without being listed anywhere.

const MARKED = '[aria-invalid=true], [data-invalid]'

/** Takes the shopper to the first field or group that is marked. False if none is. */
export function focusFirstProblem(page: Element): boolean {
  const marked = page.querySelector<HTMLElement>(MARKED)
  if (!marked) return false
  const control = marked.querySelector<HTMLElement>('input:enabled, button:enabled') ?? marked
  control.focus({ preventScroll: true })
  control.scrollIntoView({ block: 'center' })
  return true
}

/** The button stays at the bottom of a long page, and why it failed may be said anywhere above. */
export function revealFailure(page: Element): void {
  if (!focusFirstProblem(page)) page.querySelector('[role=alert]')?.scrollIntoView({ block: 'center' })
}
