import type { Db, Tx } from '../../platform/db/database.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import type { Localized } from '../../platform/text/localized.ts'
import type { Config } from '../services.ts'
import { findSoleStore } from './stores.ts'

/** The bytes that each store may fill with one kind of picture. Null for a store that has the server to itself. */
export async function pictureRoom(db: Db, { pictureBytes }: Config): Promise<number | null> {
  return pictureBytes === null || (await findSoleStore(db)) ? null : pictureBytes
}

/**
 * Undoes the transaction that has just saved a picture, if its store now has too many of that kind. Each kind has its
 * own room, so that shoppers cannot use up the menu's.
 */
export async function requirePictureRoom(
  tx: Tx,
  config: Config,
  usedBytes: () => Promise<number>,
  refusal?: Localized,
): Promise<void> {
  const room = await pictureRoom(tx, config)
  if (room !== null && (await usedBytes()) > room) throw new ApiError('NO_ROOM_FOR_PICTURES', refusal)
}
