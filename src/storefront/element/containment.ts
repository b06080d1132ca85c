// Outside the shadow root every event seems to come from the element itself. A host's shortcuts cannot tell that the
// shopper is typing, and its delegated handlers cannot tell a radio button from a picture.

const CONTROLS = 'a,button,input,label,select,summary,textarea'
/** The browser does their work, unless someone calls `preventDefault`. */
const NATIVE = 'a,label,summary,[type=checkbox],[type=date],[type=file],[type=radio],[type=submit]'

/** Keeps from the host's handlers whatever they would spoil. Adding it twice to one root changes nothing. */
export function containEvents(root: ShadowRoot): void {
  for (const name of ['click', 'mousedown', 'keydown', 'keypress', 'keyup'])
    root.addEventListener(name, contain)
  for (const name of ['wheel', 'touchmove']) root.addEventListener(name, contain, { passive: true })
}

function contain(event: Event): void {
  // React may have removed the target by now, but the path stays as it was.
  const path = event.composedPath()
  const edge = path.indexOf(event.currentTarget as EventTarget)
  const find = (selector: string, among = path.slice(0, edge)): Element | undefined =>
    among.find((node): node is Element => node instanceof Element && node.matches(selector))
  const { type } = event
  const control = find(CONTROLS)

  let isOurs: unknown = find('dialog')
  if (event instanceof KeyboardEvent) isOurs ||= !/^(Tab|Escape)$/.test(event.key)
  if (type === 'mousedown') isOurs ||= control?.matches('input,select,textarea')
  // A map follows a finger from the document.
  if (type === 'touchmove') isOurs &&= !find('[part~=map]')
  if (type === 'click') {
    const isNative = control?.matches(NATIVE)
    const isInLink = find('a,label,summary', path.slice(edge))
    if (isInLink && !isNative) event.preventDefault()
    isOurs ||= isNative || isInLink
  }
  if (isOurs) event.stopPropagation()
}
