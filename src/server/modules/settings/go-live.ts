import { ApiError } from '../../platform/http/api-error.ts'
import { modeOfKeys } from '../../providers/keys.ts'
import { PROVIDER_IDS } from '../../providers/registry.ts'
import { hasProductsOnSale } from '../catalog/index.ts'
import { recordActivity, type StaffActor } from '../identity/index.ts'
import { lockTestOrders, ordersToKeep } from '../orders/index.ts'
import { idsPaidDirectly, requireDirectPaymentsSettled } from '../payments/index.ts'
import { publish, type Services } from '../services.ts'
import { changeStore, lockMode, lockStore, readProviderKeys, saveProviderKeys } from '../stores/index.ts'

export async function takeLive(services: Services, actor: StaffActor): Promise<void> {
  const { db, config, clock } = services
  if (config.databaseUrl === null) {
    throw new ApiError('NOT_READY', {
      en: 'Going live needs PostgreSQL, because the built-in database can lose orders in a power cut. Ask whoever runs the server to move the store there and set DATABASE_URL.',
      id: 'Untuk mulai berjualan, server harus memakai PostgreSQL, karena database bawaan bisa kehilangan pesanan saat listrik padam. Minta pengelola server memindahkan toko ke sana dan mengisi DATABASE_URL.',
    })
  }
  await db.transact(async (tx) => {
    await lockMode(tx, actor.store.id)
    const store = await lockStore(tx, actor.store.id)
    // A second press must not discard real orders.
    if (store.mode === 'live') return
    if (!(await hasProductsOnSale(tx, store.id))) {
      throw new ApiError('NOT_READY', {
        en: 'Add an outlet and put a product on sale before going live.',
        id: 'Tambahkan outlet dan tayangkan satu produk sebelum mulai berjualan.',
      })
    }
    await requireDirectPaymentsSettled(tx, await lockTestOrders(tx, store.id))
    const kept = await ordersToKeep(tx, store.id, idsPaidDirectly(tx))
    await publish(tx, services, 'storeGoingLive', { storeId: store.id, at: clock(), kept })

    const vault = { ...services, db: tx }
    const keys = await readProviderKeys(vault, store.id)
    for (const provider of PROVIDER_IDS) {
      if (modeOfKeys(keys, provider) === 'test') await saveProviderKeys(vault, store.id, provider, null)
    }
    await changeStore(tx, store.id, { mode: 'live' })
    const action = {
      en: 'Took the store live, discarding its test orders and customers',
      id: 'Mulai berjualan, dan menghapus pesanan serta pelanggan uji',
    }
    await recordActivity(tx, actor, action, clock())
  })
}
