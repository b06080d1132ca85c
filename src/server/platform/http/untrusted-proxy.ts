import type { FastifyInstance } from 'fastify'

/** Once only, since anybody can send the header. */
export function warnOfUntrustedProxy(app: FastifyInstance): void {
  let hasWarned = false
  app.addHook('onRequest', (request, _reply, done) => {
    // `ips` goes past the connection's own address only when that is trusted.
    if (!hasWarned && request.headers['x-forwarded-for'] && !request.ips?.[1]) {
      hasWarned = true
      app.log.warn(
        { proxy: request.ip },
        'X-Forwarded-For came from an address that is not in ETALASE_TRUST_PROXY. If that is your proxy, add it: until then, all shoppers share its rate limits.',
      )
    }
    done()
  })
}
