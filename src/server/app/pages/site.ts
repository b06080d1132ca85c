import type { FastifyRequest } from 'fastify'
import { isLocale, type Locale } from '../../../domain/locale.ts'
import type { Store } from '../../modules/stores/index.ts'

/** A store, as one request reached it. */
export interface Site {
  store: Store
  /** What its paths start with: empty on its own domain, else `/s/{store}`. */
  base: string
  /** The origin that the request came to, for pictures that other sites fetch. */
  origin: string
  /** Where search engines are told that it lives, with no slash at the end. */
  home: string
}

/** A store in test mode takes no real orders, so nobody should find it by searching. */
export function isIndexed(store: Store): boolean {
  return store.mode === 'live'
}

/** What a request asks of a site. */
export interface Asked {
  /** After the site's base. */
  path: string
  query: URLSearchParams
  locale: Locale
  /** The locale again, if the address itself names it. */
  lang: Locale | undefined
}

export function askedBy(request: FastifyRequest, address: string): Asked {
  const [, path = '', search] = /^([^?]*)(.*)$/s.exec(address) ?? []
  const query = new URLSearchParams(search)
  const named = query.get('lang')
  const lang = isLocale(named) ? named : undefined
  return { path, query, lang, locale: lang ?? preferredLocale(request.headers['accept-language'] ?? '') }
}

function preferredLocale(acceptLanguage: string): Locale {
  const wishes = acceptLanguage.split(',').map((wish) => ({
    language: /[a-z]+/.exec(wish.toLowerCase())?.[0],
    weight: Number(/;\s*q=([\d.]+)/i.exec(wish)?.[1] ?? 1),
  }))
  return (
    wishes
      .filter(({ weight }) => weight > 0)
      .toSorted((a, b) => b.weight - a.weight)
      .map(({ language }) => language)
      .find(isLocale) ?? 'en'
  )
}
