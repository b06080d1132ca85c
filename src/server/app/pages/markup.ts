import { escapeHtml } from '../../platform/text/escape-html.ts'

type Attributes = Record<string, string | number | undefined>

/** An opening tag. An undefined attribute is left out. */
export function tag(name: string, attributes: Attributes): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${escapeHtml(String(value))}"`,
  )
  return `<${name}${written.join('')}>`
}

/** Data that never runs. With no `<` left in it, no text can end the element or open a comment. */
export function dataBlock(type: 'application/json' | 'application/ld+json', data: unknown): string {
  return `<script type="${type}">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>`
}

/** `head` and `body` are markup already. */
export function htmlPage(root: Attributes, title: string, head: string[], body: string[]): string {
  return [
    '<!doctype html>',
    tag('html', root),
    '<head>',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">',
    // Known before any style sheet, so that the empty page is never white in the dark.
    '<meta name="color-scheme" content="light dark">',
    `<title>${escapeHtml(title)}</title>`,
    ...head,
    '</head>',
    '<body>',
    ...body,
    '</body>',
    '</html>',
  ]
    .filter(Boolean)
    .join('\n')
}
