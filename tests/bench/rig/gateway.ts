import { once } from 'node:events'
import type { IncomingHttpHeaders, OutgoingHttpHeaders } from 'node:http'
import { createSecureServer, type Http2ServerRequest } from 'node:http2'
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { selfSignedCertificate } from './certificate.ts'

export interface Request {
  method: string
  url: URL
  headers: IncomingHttpHeaders
  body: Buffer
}

export interface Reply {
  status: number
  headers: OutgoingHttpHeaders
  body: Buffer
}

export type Site = (request: Request) => Reply | Promise<Reply>

export interface Gateway {
  /** Make Chromium find the sites here, and resolve no other name. */
  browserFlags: string[]
  /** The body last sent from each address, as compressed. */
  bytesSent: ReadonlyMap<string, number>
}

/** One HTTP/2 server on loopback for every host name, so that no site has a better connection than another. */
export async function withGateway<Result>(
  sites: Record<string, Site>,
  use: (gateway: Gateway) => Promise<Result>,
): Promise<Result> {
  const hosts = Object.keys(sites)
  const { pem, keyHash } = selfSignedCertificate(hosts)
  const bytesSent = new Map<string, number>()

  async function answer(incoming: Http2ServerRequest): Promise<Reply> {
    const url = new URL(incoming.url, `https://${incoming.authority}`)
    const site = sites[url.host]
    if (!site) throw new Error(`No site is named ${url.host}`)
    const reply = await site({
      method: incoming.method,
      url,
      headers: incoming.headers,
      body: await buffer(incoming),
    })
    bytesSent.set(url.href, reply.body.length)
    return reply
  }

  const server = createSecureServer({ key: pem, cert: pem }, (incoming, outgoing) => {
    answer(incoming).then(
      ({ status, headers, body }) => outgoing.writeHead(status, headers).end(body),
      (error: unknown) => {
        console.error(`${incoming.url}: ${String(error)}`)
        outgoing.writeHead(502).end()
      },
    )
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address() as AddressInfo
  const rules = [...hosts.map((host) => `MAP ${host} 127.0.0.1:${port}`), 'MAP * ~NOTFOUND']
  const browserFlags = [
    `--host-resolver-rules=${rules.join(',')}`,
    `--ignore-certificate-errors-spki-list=${keyHash}`,
    '--no-proxy-server',
  ]
  try {
    return await use({ browserFlags, bytesSent })
  } finally {
    server.close()
  }
}
