import { uploadPhoto } from '../../../contract/console/photos.ts'
import { saveImage } from '../../platform/images/images.ts'
import { PHOTO_FORM } from '../../platform/images/photo-form.ts'
import { prepareUpload } from '../../platform/images/prepare-upload.ts'
import { Api } from '../identity/index.ts'
import type { Services } from '../services.ts'

const SIDE = 960

export function uploadRoute(api: Api, services: Services): void {
  api.console(
    uploadPhoto,
    async ({ body }) => {
      const picture = await prepareUpload(body.file, SIDE, { takesWebp: true })
      return { data: { hash: await saveImage(services.db, picture) } }
    },
    { form: PHOTO_FORM },
  )
}
