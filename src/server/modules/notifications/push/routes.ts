import { eq } from 'drizzle-orm'
import { getPushKey, subscribeToPush, unsubscribeFromPush } from '../../../../contract/console/push.ts'
import { invalidField } from '../../../platform/http/api-error.ts'
import { isPushService } from '../../../providers/web-push/push-services.ts'
import { isPublicKey, vapidKeys } from '../../../providers/web-push/web-push.ts'
import { type Api, lockStaffLogin, loginHashOf } from '../../identity/index.ts'
import type { Services } from '../../services.ts'
import { pushSubscriptions } from '../tables.ts'

export function pushRoutes(api: Api, { db, config, secret }: Services): void {
  api.console(getPushKey, () => ({ data: { public_key: vapidKeys(secret).publicKey } }))

  api.console(subscribeToPush, async ({ body: { endpoint, keys }, request, locale }) => {
    if (!/^[!-~]+$/.test(endpoint) || !isPushService(endpoint, config.push)) {
      throw invalidField('endpoint', {
        en: 'must be an https address of the push service of Chrome, Firefox, Safari or Edge',
        id: 'harus berupa alamat https layanan push Chrome, Firefox, Safari, atau Edge',
      })
    }
    if (!isPublicKey(keys.p256dh))
      throw invalidField('keys.p256dh', { en: 'must be a P-256 key', id: 'harus berupa kunci P-256' })

    const loginHash = loginHashOf(request)
    const subscription = { endpoint, loginHash, publicKey: keys.p256dh, authSecret: keys.auth, locale }
    await db.transact(async (tx) => {
      // A login is one browser, so it has one subscription. The lock keeps it so.
      await lockStaffLogin(tx, loginHash)
      await tx.delete(pushSubscriptions).where(eq(pushSubscriptions.loginHash, loginHash))
      await tx
        .insert(pushSubscriptions)
        .values(subscription)
        .onConflictDoUpdate({ target: pushSubscriptions.endpoint, set: subscription })
    })
    return {}
  })

  api.console(unsubscribeFromPush, async ({ request }) => {
    await db.delete(pushSubscriptions).where(eq(pushSubscriptions.loginHash, loginHashOf(request)))
    return {}
  })
}
