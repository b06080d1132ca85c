import { defaultVariant, type Item } from '../../../domain/catalog/catalog.ts'
import { type Locale, LOCALES } from '../../../domain/locale.ts'
import { formatMoney } from '../../../domain/money.ts'
import type { HostedTexts } from '../../../storefront/render.tsx'
import { dataBlock, tag } from './markup.ts'
import { cardPath, CARDS, emblemOf } from './pictures.ts'
import type { Asked, Site } from './site.ts'
import { structuredData } from './structured-data.ts'
import { DARK_SURFACE } from './stylesheet.ts'
import type { Subject } from './subject.ts'

const MAX_DESCRIPTION_LENGTH = 200
const OG_LOCALES: Record<Locale, string> = { en: 'en_US', id: 'id_ID' }

export function brandTags({ store, base }: Site): string[] {
  const emblem = emblemOf(store)
  return [
    tag('meta', { name: 'theme-color', media: '(prefers-color-scheme: dark)', content: DARK_SURFACE }),
    tag('meta', { name: 'theme-color', content: store.primaryColor }),
    tag('link', { rel: 'icon', type: 'image/png', href: cardPath(emblem, 'icon-96.png') }),
    tag('link', { rel: 'apple-touch-icon', href: cardPath(emblem, 'icon-180.png') }),
    tag('link', { rel: 'manifest', href: `${base}/manifest.webmanifest` }),
  ]
}

/** What a chat shows for a link. A private page has no `url`, and shows the store alone. */
export function previewTags(
  { store, origin }: Site,
  page: { title: string; locale: Locale; texts: HostedTexts; url?: string; item?: Item },
): string[] {
  const { item } = page
  const about = store.description || `${page.texts.orderOnline} ${store.name}`
  const description = shorten(item ? describe(item, store.currency) : about)
  const [photo] = item
    ? [...item.photos, ...(item.kind === 'product' ? defaultVariant(item).photos : [])]
    : []
  const card = photo ? 'photo.jpg' : 'logo.jpg'
  const properties = {
    type: item ? 'product' : 'website',
    site_name: store.name,
    title: page.title,
    description,
    url: page.url,
    locale: OG_LOCALES[page.locale],
    image: origin + cardPath(photo ?? emblemOf(store), card),
    'image:type': 'image/jpeg',
    'image:width': CARDS[card].size,
    'image:height': CARDS[card].size,
    'image:alt': item?.name ?? store.name,
  }
  return [
    tag('meta', { name: 'description', content: description }),
    ...Object.entries(properties).map(([name, content]) =>
      content === undefined ? '' : tag('meta', { property: `og:${name}`, content }),
    ),
    tag('meta', { name: 'twitter:card', content: 'summary' }),
  ]
}

/** `url` names no language: that address follows the reader's, and each language has one of its own. */
export function searchTags(site: Site, { lang }: Asked, subject: Subject, url: string): string[] {
  return [
    tag('link', { rel: 'canonical', href: inLanguage(url, lang) }),
    ...[...LOCALES, undefined].map((each) =>
      tag('link', { rel: 'alternate', hreflang: each ?? 'x-default', href: inLanguage(url, each) }),
    ),
    dataBlock('application/ld+json', structuredData(site, subject, url)),
  ]
}

export function inLanguage(url: string, lang: Locale | undefined): string {
  return lang ? `${url}${url.includes('?') ? '&' : '?'}lang=${lang}` : url
}

function describe(item: Item, currency: string): string {
  const { price } = item.kind === 'product' ? defaultVariant(item) : item
  return [formatMoney(price, currency), item.description].filter(Boolean).join(' · ')
}

function shorten(text: string): string {
  const characters = Array.from(text.replace(/\s+/g, ' ').trim())
  const isLong = characters.length > MAX_DESCRIPTION_LENGTH
  return isLong ? `${characters.slice(0, MAX_DESCRIPTION_LENGTH - 1).join('')}…` : characters.join('')
}
