import { createElement, type ReactNode } from 'react'
import { RICH_TEXT_TAGS } from '../../../../domain/rich-text.ts'
import styles from './rich-text.module.css'

interface OpenElement {
  tag: string
  href: string | undefined
  children: ReactNode[]
}

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"' }

const decode = (text: string): string =>
  text.replace(/&(amp|lt|gt|quot);/g, (_, name: string) => ENTITIES[name] ?? '')

/**
 * Reads the regular markup that the server's sanitiser writes. It builds elements, because a host page with Trusted
 * Types refuses markup from a string, the browser's own parsers included.
 */
export function RichText({ html }: { html: string }): ReactNode {
  const root: OpenElement = { tag: '', href: undefined, children: [] }
  const open = [root]
  const append = (node: ReactNode): unknown => (open.at(-1) ?? root).children.push(node)

  for (const [token, closing, tag = '', attributes = ''] of html.matchAll(/<(\/?)(\w+)([^>]*)>|[^<]+/g)) {
    if (!tag) append(decode(token))
    if (!RICH_TEXT_TAGS.includes(tag)) continue
    if (tag === 'br' || tag === 'hr') append(createElement(tag))
    else if (!closing)
      open.push({ tag, href: /href="((?:https?|mailto|tel):[^"]*)"/i.exec(attributes)?.[1], children: [] })
    else if (open.at(-1)?.tag === tag) append(build(open.pop() ?? root))
  }
  return createElement('div', { className: styles.prose }, ...root.children)
}

function build({ tag, href, children }: OpenElement): ReactNode {
  const link = tag === 'a' && href ? { href: decode(href), target: '_blank', rel: 'noreferrer' } : null
  return createElement(tag, link, ...children)
}
