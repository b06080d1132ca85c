/** The nearest box that scrolls this element, looking out through shadow roots. */
export function scrollerOf(element: Element): Element | Window {
  let node: Node | null = element
  while ((node = node instanceof ShadowRoot ? node.host : node.parentNode) && node !== document.body) {
    const scrolls = node instanceof Element && /auto|scroll/.test(getComputedStyle(node).overflowY)
    if (scrolls && node instanceof Element && node.scrollHeight > node.clientHeight) return node
  }
  return window
}

/** Scrolls until the element is this far from the top of the screen. */
export function scrollToOffset(element: Element, top: number): void {
  scrollerOf(element).scrollBy({ top: element.getBoundingClientRect().top - top, behavior: 'instant' })
}

/** Brings the start of an element on screen, and leaves the page alone if it already is. */
export function revealStart(element: Element): void {
  const { top } = element.getBoundingClientRect()
  const covered = Number.parseFloat(getComputedStyle(element).getPropertyValue('--sticky-top')) || 0
  if (top < covered || top > innerHeight / 2) scrollToOffset(element, covered)
}
