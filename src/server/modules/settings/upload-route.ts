import { uploadPhoto } from '../../../contract/console/photos.ts'
import { saveImage } from '../../platform/images/images.ts'
import { acceptPhotoForms, readPhotoForm } from '../../platform/images/photo-form.ts'
import { prepareUpload } from '../../platform/images/prepare-upload.ts'
import { Api } from '../identity/api.ts'
import type { Services } from '../services.ts'

const SIDE = 960

/** In a scope of its own, because other calls take no form. */
export async function uploadRoute(api: Api, services: Services): Promise<void> {
  await api.app.register(async (scope) => {
    await acceptPhotoForms(scope)
    new Api(scope, services).console(
      uploadPhoto,
      async ({ body }) => {
        const picture = await prepareUpload(body.file, SIDE, { takesWebp: true })
        return { data: { hash: await saveImage(services.db, picture) } }
      },
      { readBody: readPhotoForm },
    )
  })
}
