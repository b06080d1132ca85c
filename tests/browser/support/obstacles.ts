/** What axe cannot see, in one screen or sheet. It runs in the page, so it names nothing outside itself. */
export function obstaclesIn(scope: Element) {
  const root = scope.shadowRoot ?? (scope.getRootNode() as ShadowRoot)
  const shown = (selector: string) =>
    [...(scope.shadowRoot ?? scope).querySelectorAll<HTMLElement>(selector)].filter((each) =>
      each.checkVisibility({ visibilityProperty: true }),
    )
  const found = new Set<string>()
  const report = (fault: string, element: Element) =>
    found.add(`${fault}: ${element.localName} ${element.ariaLabel ?? element.textContent.slice(0, 40)}`)

  for (const element of [scope, ...shown('*')]) {
    for (const part of [null, '::before', '::after']) {
      const { animationName, transitionDuration } = getComputedStyle(element, part)
      if (animationName !== 'none' || transitionDuration !== '0s') report('moves', element)
    }
  }

  const scroller = scope.localName === 'dialog' ? scope.firstElementChild! : document.documentElement
  if (scroller.scrollWidth > scroller.clientWidth) found.add(`is ${scroller.scrollWidth} px wide`)

  const controls = shown('a[href], button, input, select, textarea, summary, [tabindex="0"]').filter(
    (control) => !control.matches(':disabled, [tabindex="-1"]'),
  )
  const targetOf = (control: HTMLElement) => control.closest('label') ?? control

  // A target may reach beyond its box with `::after`. A link within a sentence is exempt, as is a map's credit.
  for (const control of controls) {
    const target = targetOf(control)
    const box = target.getBoundingClientRect()
    const reach = getComputedStyle(target, '::after')
    const size = (side: 'width' | 'height') => Math.max(box[side], Number.parseFloat(reach[side]) || 0)
    const isExempt = getComputedStyle(target).display === 'inline' || target.textContent.startsWith('©')
    if (!isExempt && Math.round(Math.min(size('width'), size('height'))) < 44) report('under 44 px', control)
  }

  const hasRing = (element: Element | null, part?: string) =>
    element !== null && getComputedStyle(element, part).outlineStyle !== 'none'
  const focused = root.activeElement as HTMLElement | null
  // There and back, as one way leads under the bottom bar and the other under the header.
  for (const control of [...controls, ...controls.toReversed()]) {
    control.focus({ focusVisible: true })
    if (root.activeElement !== control) continue
    if (!hasRing(control) && !hasRing(control, '::after') && !hasRing(control.parentElement))
      report('no focus ring', control)
    const { left, right, top, bottom, height } = control.getBoundingClientRect()
    // A photo may be taller than the room between the bars.
    const mustShow = height > innerHeight / 2 ? [top + height / 2] : [top + 4, bottom - 4]
    const isCovered = mustShow.some((y) => {
      const bar = root.elementFromPoint((left + right) / 2, y)?.closest('[part=header], [part=action-bar]')
      return bar && !bar.contains(control)
    })
    if (isCovered) report('focused under a bar', control)
  }
  focused?.focus()
  scroller.scrollTo(0, 0)
  return [...found]
}
