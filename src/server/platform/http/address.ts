import type { FastifyRequest } from 'fastify'
import ipaddr from 'ipaddr.js'

/** What a cap for each address counts by. One subscriber has a whole IPv6 /64 to choose from, so that is one. */
export function addressOf({ ip }: Pick<FastifyRequest, 'ip'>): string {
  // Some proxies add the caller's port, which changes with each connection.
  const text = ip.replace(/^\[(.+)\](:\d+)?$/, '$1').replace(/^([\d.]+):\d+$/, '$1')
  if (!ipaddr.isValid(text)) return 'unknown'
  const address = ipaddr.process(text)
  if (address instanceof ipaddr.IPv4 || address.range() === 'loopback') return address.toString()
  return `${new ipaddr.IPv6([...address.parts.slice(0, 4), 0, 0, 0, 0]).toString()}/64`
}

export function isLoopback(host: string): boolean {
  return ipaddr.isValid(host)
    ? ipaddr.process(host).range() === 'loopback'
    : host.toLowerCase() === 'localhost'
}
