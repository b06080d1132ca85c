import { escapeHtml } from '../../platform/text/escape-html.ts'
import { brandTags, inLanguage } from './head.ts'
import { htmlPage, tag } from './markup.ts'
import { cardPath, emblemOf } from './share-cards.ts'
import type { Asked, Site } from './site.ts'
import { BARE_STYLESHEET_PATH, stylesheetOf } from './stylesheet.ts'

export function noStorePage(sentence: string): string {
  return htmlPage(
    { lang: 'en' },
    'Store not found',
    [tag('link', { rel: 'stylesheet', href: BARE_STYLESHEET_PATH })],
    [`<main class="hosted-message"><h1>Store not found</h1><p>${escapeHtml(sentence)}</p></main>`],
  )
}

export async function notFoundPage(site: Site, { locale, lang }: Asked): Promise<string> {
  const { store, base } = site
  const texts = (await import('../../../storefront/render.tsx')).HOSTED_TEXTS[locale]
  const { file } = await stylesheetOf(site)
  return htmlPage(
    { lang: locale },
    `${texts.notFound} · ${store.name}`,
    [...brandTags(site), tag('link', { rel: 'stylesheet', href: `${base}/${file}` })],
    [
      '<main class="hosted-message">',
      tag('img', { src: cardPath(emblemOf(store), 'icon-192.png'), alt: store.name, width: 80, height: 80 }),
      `<h1>${texts.notFound}</h1><p>${texts.notFoundBody}</p>`,
      `${tag('a', { class: 'hosted-action', href: inLanguage(`${base}/`, lang) })}${texts.toMenu}</a>`,
      '</main>',
    ],
  )
}
