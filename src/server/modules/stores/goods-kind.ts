import { eq } from 'drizzle-orm'
import type { GoodsKind } from '../../../domain/catalog/goods.ts'
import type { Tx } from '../../platform/db/database.ts'
import { stores } from './tables.ts'

export async function setGoodsKind(tx: Tx, storeId: number, goodsKind: GoodsKind): Promise<void> {
  await tx.update(stores).set({ goodsKind }).where(eq(stores.id, storeId))
}
