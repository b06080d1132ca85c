export const TAGS = [
  'store-cart',
  'store-catalog',
  'store-product',
  'store-account',
  'store-order',
  'store-app',
] as const
export type Tag = (typeof TAGS)[number]

/** An empty value leaves the attribute out, and `true` writes it bare. */
export type Attributes = Record<string, string | true>

export interface Placed {
  tag: Tag
  attributes: Attributes
}

/** These fill a screen, so whatever is beneath them would jump when the script arrives. */
const TALL: Tag[] = ['store-catalog', 'store-app']

/** The rule that holds a small element's place, at the size that it will have. */
function roomFor({ tag, attributes }: Placed): string[] {
  if (attributes.display !== 'button')
    return tag === 'store-product' ? [`${tag}:not(:defined) { display: block; min-height: 128px; }`] : []
  const size = `width: ${tag === 'store-cart' ? 88 : 144}px; min-height: 44px;`
  return [`${tag}[display=button]:not(:defined) { display: inline-block; vertical-align: middle; ${size} }`]
}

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

/** The attributes that decide a menu's first screen. */
const IN_ADDRESS = [
  'outlet',
  'table',
  'lang',
  'theme',
  'routing',
  'layout',
  'group',
  'special',
  'q',
  'product',
  'combo',
]

/** A menu's script names the store and repeats the menu's attributes, so that its reply can bring the first screen. */
function scriptFor(server: string, store: string, elements: Placed[]): Attributes {
  const menu = elements.find(({ tag }) => TALL.includes(tag))
  if (!menu) return { src: `${server}/etalase.js`, 'data-store': store }
  const query = new URLSearchParams(menu.tag === 'store-catalog' ? {} : { tag: menu.tag })
  for (const [name, value] of Object.entries(menu.attributes))
    if (value && IN_ADDRESS.includes(name)) query.set(name, String(value))
  return { src: `${server}/s/${store}/etalase.js?${query.toString()}`.replace(/\?$/, '') }
}

/** `data-api` is spelled out, since a site's optimiser may serve the script from an address of its own. */
export function snippetHtml(server: string, store: string, elements: Placed[]): string {
  const script = open('script', { ...scriptFor(server, store, elements), 'data-api': server, async: true })
  const tall = elements.filter(({ tag }) => TALL.includes(tag)).map(({ tag }) => `${tag}:not(:defined)`)
  const rules = new Set([
    ...(tall.length > 0 ? [`${tall.join(', ')} { display: block; min-height: 100vh; }`] : []),
    ...elements.flatMap(roomFor),
  ])
  const room = rules.size > 0 ? [`<style>${[...rules].join(' ')}</style>`] : []
  // Only one script on a page defines the tags, and it may be another store's.
  const named = elements.map(({ tag, attributes }) => ({ tag, attributes: { store, ...attributes } }))
  return [`${script}</script>`, ...room, elementsHtml(named)].join('\n')
}
