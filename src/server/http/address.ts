import type { FastifyRequest } from 'fastify'
import ipaddr from 'ipaddr.js'

/** What a cap for each address counts by. One subscriber has a whole IPv6 /64 to choose from, so that is one. */
export function addressOf({ ip }: Pick<FastifyRequest, 'ip'>): string {
  if (!ipaddr.IPv6.isValid(ip)) return ip
  const address = ipaddr.process(ip)
  if (address instanceof ipaddr.IPv4 || address.range() === 'loopback') return address.toString()
  return `${new ipaddr.IPv6([...address.parts.slice(0, 4), 0, 0, 0, 0]).toString()}/64`
}
