import { DAY } from '../../../domain/time/zoned-time.ts'
import type { Services } from '../../modules/services.ts'
import { pictureRoom } from '../../modules/stores/index.ts'
import { rowsOf } from '../../platform/db/database.ts'
import { ownTables } from '../backup/own-tables.ts'
import { picturesIn } from './store-rows.ts'

/** Where room is limited, a photo that was taken off the menu gives its room back. One in an unsaved form has a day. */
export async function forgetUnusedPictures({ db, config, clock }: Services): Promise<void> {
  if ((await pictureRoom(db, config)) === null) return
  const inUse = picturesIn(await ownTables(db), (table) => (table === 'uploaded_photos' ? undefined : 'true'))
  await db.transact(async (tx) => {
    const released = await rowsOf<{ photo: string }>(
      tx,
      `delete from uploaded_photos
       where uploaded_at < $1 and not exists (select from (${inUse}) used where hash = uploaded_photos.photo)
       returning photo`,
      [new Date(clock() - DAY).toISOString()],
    )
    if (released.length === 0) return
    // The lock waits for uploads under way, which may be of the same picture.
    await tx.executeSql('lock table images in share row exclusive mode')
    await tx.executeSql(
      `delete from images where hash = any($1::text::text[]) and hash not in (select photo from uploaded_photos)`,
      [`{${released.map(({ photo }) => photo).join()}}`],
    )
  })
}
