/** A frame that is sandboxed without `allow-forms` fires no `submit` event, so in any frame we fire our own. */
export function submitByHand(root: ShadowRoot): void {
  root.addEventListener('click', submit)
  root.addEventListener('keydown', submit)
}

function submit(event: Event): void {
  const target = event.composedPath()[0] as Element
  const form = target.closest('form')
  // Where there is a submit button, Enter clicks it.
  const isAsked =
    event instanceof KeyboardEvent
      ? event.key === 'Enter' && target.matches('input') && !form?.querySelector('[type=submit]')
      : target.closest('[type=submit]')
  if (!form || !isAsked || event.defaultPrevented) return
  event.preventDefault()
  form.dispatchEvent(new SubmitEvent('submit', { bubbles: true, cancelable: true }))
}
