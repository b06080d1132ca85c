import { readTag, type Written } from './read-tag.ts'

export const writtenOf = (element: Element): Written => readTag(element.localName, [...element.attributes])

/** HTML ignores the slash of `<store-cart/>`, so all that follows is put inside, even the line break after it. */
const hasSwallowed = (element: Element): boolean =>
  (element.children.length > 0 || holdsRestOfSentence(element)) && !(element.nextSibling instanceof Text)

/** Words for while it loads do not begin with a space, as those after a Buy button do. */
const holdsRestOfSentence = (element: Element): boolean =>
  !element.nextSibling && /^ +\S/.test(element.textContent)

/** No editor has touched such a tag, and React would crash if its children were moved. */
const isDrawnByReact = (element: Element): boolean =>
  Object.keys(element).some((key) => key.startsWith('__react'))

/** Puts each of our tags as its author meant it. The page must have been parsed, or more could yet be swallowed. */
export async function mendTags(tags: string[]): Promise<void> {
  const putBack: (() => void)[] = []
  for (const element of document.querySelectorAll('*')) {
    if (!element.localName.startsWith('store-')) continue
    const { name, attributes } = writtenOf(element)
    if (!tags.includes(name) || isDrawnByReact(element)) continue
    const isMisnamed = name !== element.localName
    // A closing tag does not match a spoilt name, so that element has swallowed the rest too. A map is in a slot.
    if (isMisnamed || hasSwallowed(element))
      element.after(...[...element.childNodes].filter((node) => !(node instanceof Element && node.slot)))
    if (!isMisnamed && [...attributes].every(([key, value]) => element.getAttribute(key) === value)) continue

    const mended = isMisnamed ? document.createElement(name) : element
    const place = new Text()
    element.replaceWith(place)
    for (const old of mended.getAttributeNames()) if (!attributes.has(old)) mended.removeAttribute(old)
    for (const [key, value] of attributes) mended.setAttribute(key, value)
    putBack.push(() => place.replaceWith(mended))
  }
  // An element that has been out of the page for this long forgets what it began with its spoilt attributes.
  await Promise.resolve()
  for (const put of putBack) put()
}
