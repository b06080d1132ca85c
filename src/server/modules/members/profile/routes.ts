import { deleteAccount, deletePhoto, exportData, updateProfile } from '../../../../contract/shop/profile.ts'
import { invalidField } from '../../../platform/http/api-error.ts'
import { createQueue } from '../../../platform/http/queue.ts'
import { PHOTO_FORM } from '../../../platform/images/photo-form.ts'
import { prepareUpload } from '../../../platform/images/prepare-upload.ts'
import { countAttempt } from '../../../platform/rate-limits/rate-limits.ts'
import type { Localized } from '../../../platform/text/localized.ts'
import { Api, requirePhone, updateCustomer } from '../../identity/index.ts'
import type { Services } from '../../services.ts'
import { holdMode, requirePictureRoom } from '../../stores/index.ts'
import { requirePassword } from '../passwords.ts'
import { describeCustomer } from '../wire.ts'
import { deleteMember, exportMember } from './own-data.ts'
import { profilePhotoBytes, replacePhoto } from './photos.ts'

const PHOTO_SIDE = 480
const DELETED: Localized = { en: 'Your account has been deleted.', id: 'Akunmu sudah dihapus.' }
const GUESTS_ONLY: Localized = { en: 'is only for guests', id: 'hanya untuk tamu' }

/** An export holds every order that the member has placed. */
const exporting = createQueue({ atOnce: 2, waiting: 20 })

export function profileRoutes(api: Api, services: Services): void {
  const { db } = services

  api.shop(deletePhoto, async ({ login, view }) => {
    const customer = await db.transact((tx) => replacePhoto(tx, login.customer.id, null))
    return { data: await describeCustomer(db, customer, view) }
  })

  api.shop(exportData, async ({ store, login, view }) => ({
    data: await exporting(() => exportMember(services, store, login.customer, view)),
  }))

  api.shop(deleteAccount, async ({ caller, login, body, locale }) => {
    await requirePassword(services, caller, login.customer, body.password)
    await db.transact(async (tx) => {
      await holdMode(tx, caller.store)
      await deleteMember(tx, services, login.customer.id)
    })
    return { message: DELETED[locale] }
  })

  api.shop(
    updateProfile,
    async ({ store, caller, login, body: { name, file, guest_phone: guestPhone }, view }) => {
      let { customer } = login
      if (guestPhone && customer.kind !== 'guest') throw invalidField('guest_phone', GUESTS_ONLY)
      const phone = guestPhone && requirePhone(guestPhone)
      if (file) {
        // By address, since anybody can become a guest, and a large picture takes real work.
        await countAttempt(services, { key: ['photo-from', store.id, caller.address], max: 60, minutes: 10 })
        const photo = await prepareUpload(file, PHOTO_SIDE)
        customer = await db.transact(async (tx) => {
          const saved = await replacePhoto(tx, login.customer.id, photo)
          await requirePictureRoom(tx, services.config, () => profilePhotoBytes(tx, store.id))
          return saved
        })
      }
      if (name || phone) customer = await updateCustomer(db, customer.id, { name, phone })
      return { data: await describeCustomer(db, customer, view) }
    },
    { form: PHOTO_FORM },
  )
}
