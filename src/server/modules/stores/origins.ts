import type { FastifyRequest } from 'fastify'
import { ApiError } from '../../platform/http/api-error.ts'
import type { Store } from './stores.ts'

/** A request without `Origin` comes from the server's own pages or from outside a browser. */
export function requireAllowedOrigin(store: Store, request: FastifyRequest, publicUrl: string | null): void {
  const { origin } = request.headers
  if (origin === undefined || origin === publicUrl) return
  if (store.allowedOrigins.includes('*') || store.allowedOrigins.includes(origin)) return
  const url = URL.parse(origin)
  if (url && (url.host === request.host || store.domains.includes(url.hostname))) return
  if (origin === 'null') {
    throw new ApiError('ORIGIN_NOT_ALLOWED', {
      en: `This page's origin is null, so the store "${store.urlId}" cannot recognise it. A sandboxed frame needs allow-same-origin.`,
      id: `Origin halaman ini null, jadi toko "${store.urlId}" tidak bisa mengenalinya. Frame dengan sandbox memerlukan allow-same-origin.`,
    })
  }
  throw new ApiError('ORIGIN_NOT_ALLOWED', {
    en: `The site ${origin} is not among the allowed origins of the store "${store.urlId}".`,
    id: `Situs ${origin} belum termasuk origin yang diizinkan oleh toko "${store.urlId}".`,
  })
}
