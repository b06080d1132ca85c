import { uploadPhoto } from '../../../contract/console/photos.ts'
import { saveImage } from '../../platform/images/images.ts'
import { PHOTO_FORM } from '../../platform/images/photo-form.ts'
import { prepareUpload } from '../../platform/images/prepare-upload.ts'
import type { Localized } from '../../platform/text/localized.ts'
import { Api } from '../identity/index.ts'
import type { Services } from '../services.ts'
import { requirePictureRoom } from '../stores/index.ts'
import { uploadedPhotos } from './tables.ts'
import { uploadedBytes } from './uploads.ts'

const SIDE = 960
const NO_ROOM: Localized = {
  en: "Your shop's room for photos is full. Remove photos that you no longer need, and their room comes back within two days. Or ask whoever runs this server for more.",
  id: 'Ruang foto toko Anda sudah penuh. Hapus foto yang tidak dipakai lagi, dan ruangnya kembali dalam dua hari. Atau minta tambahan ruang kepada pengelola server ini.',
}

export function uploadRoute(api: Api, services: Services): void {
  api.console(
    uploadPhoto,
    async ({ staff, body }) => {
      const picture = await prepareUpload(body.file, SIDE, { takesWebp: true })
      return services.db.transact(async (tx) => {
        const hash = await saveImage(tx, picture)
        const [storeId, uploadedAt] = [staff.store.id, new Date(services.clock())]
        await tx
          .insert(uploadedPhotos)
          .values({ storeId, photo: hash, uploadedAt })
          .onConflictDoUpdate({ target: [uploadedPhotos.storeId, uploadedPhotos.photo], set: { uploadedAt } })
        await requirePictureRoom(tx, services.config, () => uploadedBytes(tx, storeId), NO_ROOM)
        return { data: { hash } }
      })
    },
    { form: PHOTO_FORM },
  )
}
