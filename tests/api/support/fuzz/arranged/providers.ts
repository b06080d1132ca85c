import { getPushKey } from '../../../../../src/contract/console/push.ts'
import { saveProviderKeys } from '../../../../../src/server/modules/stores/provider-keys/provider-keys.ts'
import { BITESHIP_KEYS } from '../../biteship.ts'
import { SERVER_KEY } from '../../map-stand-ins.ts'
import { buy, by } from '../../payments.ts'
import { openShop, PASSWORD } from '../../shop.ts'
import { XENDIT_KEYS } from '../../xendit.ts'
import { type Arrangements, bareShop, newOwner, withXendit } from './arrangement.ts'

export const PROVIDERS: Arrangements = {
  async 'PUT /push'(rig) {
    const from = await newOwner(rig)
    return {
      from,
      body: rig.pushService.subscribe((await from.call(getPushKey, {})).data.public_key).subscription,
    }
  },
  'PUT /providers/:provider': async (rig) => ({
    from: await newOwner(rig),
    params: { provider: 'xendit' },
    body: { keys: XENDIT_KEYS, version: 'none', password: PASSWORD },
  }),
  'DELETE /providers/:provider': async (rig) => ({ from: await newOwner(rig), body: { password: PASSWORD } }),
  'POST /providers/:provider/test': async (rig) => ({
    from: await (await withXendit(rig)).staff(),
    params: { provider: 'xendit' },
  }),
  'POST /hooks/xendit/:store': async (rig) => ({
    from: await withXendit(rig),
    headers: { 'x-callback-token': XENDIT_KEYS.callback_token },
  }),
  async 'POST /hooks/midtrans/:store'({ server, midtrans }) {
    const from = await openShop(server)
    await saveProviderKeys(server.services, from.store.id, 'midtrans', midtrans.keys.test)
    await buy(from, by('OQ'))
    return { from, body: midtrans.last.pay() }
  },
  async 'POST /hooks/biteship/:store'(rig) {
    const from = await bareShop(rig)
    await saveProviderKeys(rig.server.services, from.store.id, 'biteship', BITESHIP_KEYS)
    return { from, headers: { 'x-webhook-secret': BITESHIP_KEYS.webhook_secret } }
  },
  async 'GET /maps/placedetails/:place_id'(rig) {
    const shop = await bareShop(rig)
    await saveProviderKeys(rig.server.services, shop.store.id, 'google_maps', { server_key: SERVER_KEY })
    return { from: await shop.visitor(), params: { place_id: 'ChIJ-kaliurang' } }
  },
}
