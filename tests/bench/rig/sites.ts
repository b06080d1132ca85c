import { once } from 'node:events'
import { type IncomingMessage, request as httpRequest } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { brotliCompressSync } from 'node:zlib'
import type { Reply, Site } from './gateway.ts'

export const MERCHANT_HOST = 'merchant.test'

/** HTTP/2 forbids these. */
const HOP_HEADERS = ['connection', 'keep-alive', 'transfer-encoding']

export function compressed(type: string, content: string | Buffer): Reply {
  return {
    status: 200,
    headers: { 'content-type': type, 'content-encoding': 'br', 'access-control-allow-origin': '*' },
    body: brotliCompressSync(content),
  }
}

/** A page at `/{name}` for each embed. The footer is there to be pushed about by an embed that changes size. */
export function merchantSite(embeds: Record<string, string>): Site {
  const pages = new Map(
    Object.entries(embeds).map(([name, embed]) => [
      `/${name}`,
      compressed('text/html; charset=utf-8', pageWith(embed)),
    ]),
  )
  return ({ url }) => pages.get(url.pathname) ?? { status: 404, headers: {}, body: Buffer.alloc(0) }
}

function pageWith(embed: string): string {
  return `<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Our menu</title>
<link rel="icon" href="data:,">
<body>
${embed}
<footer style="height: 400px; background: #eee">Open every day, from seven until late.</footer>`
}

/** A reverse proxy that changes no body, so the server's own compression is what travels. */
export function proxyTo(port: number): Site {
  return async ({ method, url, headers, body }) => {
    const passed = Object.fromEntries(Object.entries(headers).filter(([name]) => !name.startsWith(':')))
    const sent = httpRequest({
      host: '127.0.0.1',
      port,
      method,
      path: url.pathname + url.search,
      headers: { ...passed, host: url.host, 'x-forwarded-proto': 'https' },
    }).end(body)
    const [reply] = (await once(sent, 'response')) as [IncomingMessage]
    return {
      status: reply.statusCode ?? 502,
      headers: Object.fromEntries(
        Object.entries(reply.headers).filter(([name]) => !HOP_HEADERS.includes(name)),
      ),
      body: await buffer(reply),
    }
  }
}
