import { afterEach, expect, test } from 'vitest'
import { Run, type Variables } from '../package/support/run.ts'
import { SECRET, useCluster } from './support/cluster.ts'
import { openBakery } from './support/trade.ts'

const cluster = useCluster()
afterEach(() => Run.killAll())

/** The variable that each warning is about, from a server's start to its end. */
async function warnings(variables: Variables, meanwhile?: (origin: string) => Promise<unknown>) {
  const server = await cluster.serve(variables)
  await meanwhile?.(server.origin)
  expect(await server.stop('SIGTERM')).toBe(0)
  expect(server.stderr).not.toContain(SECRET)
  return server.stderr
    .split('\n')
    .filter(Boolean)
    .map((line) => /[A-Z]+_\w+( differs| is not set)?/.exec(JSON.parse(line).msg)?.[0])
}

async function callThroughProxy(origin: string): Promise<void> {
  for (const address of ['127.0.0.1', '192.0.2.1'])
    await fetch(`${origin}/healthz`, { headers: { 'x-forwarded-for': address } })
}

test('a server warns of each doubtful setting once, and of nothing else', async () => {
  await openBakery(cluster, 1)
  expect(await warnings({}, callThroughProxy)).toEqual([])
  expect(await warnings({ ETALASE_TRUST_PROXY: '192.0.2.9' }, callThroughProxy)).toEqual([
    'ETALASE_TRUST_PROXY',
  ])

  await cluster.query("update stores set mode = 'live'")
  expect(await warnings({ PUBLIC_URL: 'https://shop.example' })).toEqual([])
  expect(await warnings({ ETALASE_SECRET: '', ETALASE_TRUST_PROXY: 'none' }, callThroughProxy)).toEqual([
    'ETALASE_SECRET differs',
    'ETALASE_SECRET is not set',
    'PUBLIC_URL is not set',
    'ETALASE_TRUST_PROXY',
  ])
})
