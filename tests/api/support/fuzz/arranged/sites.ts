import { randomUUID } from 'node:crypto'
import { openShop } from '../../shop.ts'
import type { Rig } from '../rig.ts'
import { type Arrange, type Arrangements, bareShop } from './arrangement.ts'

async function withDomain(rig: Rig) {
  const domain = `${randomUUID()}.example`
  return { domain, shop: await bareShop(rig, { domains: [domain] }) }
}

const builtChunk: Arrange = async () => ({ params: { file: 'chunk.js' } })

export const SITES: Arrangements = {
  async 'POST /setup/live'({ server }) {
    const shop = await openShop(server)
    return { from: await shop.staff(), body: { confirm: shop.area } }
  },
  async 'POST /sites/domains/check'(rig) {
    const { shop, domain } = await withDomain(rig)
    return { from: await shop.staff(), body: { domain } }
  },
  'POST /hintstore': async (rig) => ({ body: { domain: (await withDomain(rig)).domain } }),
  'GET /*': async (rig) => ({ headers: { host: (await withDomain(rig)).domain } }),
  'GET /img/:source/:card': async (_, { photo }) => ({ params: { source: photo, card: 'icon-96.png' } }),
  async 'GET /healthz/domain'(rig) {
    const domain = `${randomUUID()}.example`
    await bareShop(rig, { domains: [domain] })
    return { query: { domain } }
  },
  'GET /assets/:file': builtChunk,
  'GET /assets/retry-:attempt(^\\d+$)/:file': builtChunk,
  'GET /console/assets/:file': builtChunk,
  'GET /guide/en/:file': builtChunk,
  'GET /guide/id/:file': builtChunk,
}
