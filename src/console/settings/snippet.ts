export const TAGS = ['store-cart', 'store-catalog', 'store-account', 'store-order', 'store-app'] as const
export type Tag = (typeof TAGS)[number]

/** An empty value leaves the attribute out, and `true` writes it bare. */
export type Attributes = Record<string, string | true>

export interface Placed {
  tag: Tag
  attributes: Attributes
}

/** These fill a screen, so whatever is beneath them would jump when the script arrives. */
const TALL: Tag[] = ['store-catalog', 'store-app']

const ENTITIES: Record<string, string> = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' }

function open(tag: string, attributes: Attributes): string {
  const written = Object.entries(attributes).map(([name, value]) => {
    if (value === true) return ` ${name}`
    return value && ` ${name}="${value.replace(/[&"<>]/g, (character) => ENTITIES[character] ?? character)}"`
  })
  return `<${tag}${written.join('')}>`
}

export function elementsHtml(elements: Placed[]): string {
  return elements.map(({ tag, attributes }) => `${open(tag, attributes)}</${tag}>`).join('\n')
}

/** `data-api` is spelled out, since a site's optimiser may serve the script from an address of its own. */
export function snippetHtml(server: string, store: string, elements: Placed[]): string {
  const script = open('script', {
    src: `${server}/etalase.js`,
    'data-store': store,
    'data-api': server,
    async: true,
  })
  const tall = elements.filter(({ tag }) => TALL.includes(tag)).map(({ tag }) => `${tag}:not(:defined)`)
  const room =
    tall.length > 0 ? [`<style>${tall.join(', ')} { display: block; min-height: 100vh; }</style>`] : []
  return [`${script}</script>`, ...room, elementsHtml(elements)].join('\n')
}
