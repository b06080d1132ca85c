import { PassThrough, type Readable } from 'node:stream'
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import {
  applyImport,
  exportCatalog,
  type ImportReport,
  previewImport,
} from '../../../contract/console/catalog-files.ts'
import { MAX_SHEET_BYTES } from '../../../domain/limits.ts'
import type { Locale } from '../../../domain/locale.ts'
import { Api } from '../../http/api.ts'
import { acceptFileForms, type FormLimits, readFileForm } from '../../http/file-form.ts'
import { MAX_BODY_BYTES } from '../../http/json-body.ts'
import { toApiError } from '../../http/send-error.ts'
import type { Services } from '../../services.ts'
import { tooLarge } from '../../spreadsheet/sheet.ts'
import { catalogCsv } from './export-catalog.ts'
import { importCatalog, previewCatalog } from './import-catalog.ts'
import type { OnProgress } from './progress.ts'

const LIMITS: FormLimits = { fileBytes: MAX_SHEET_BYTES, fieldBytes: MAX_BODY_BYTES, tooLarge }

export async function catalogFileRoutes(app: FastifyInstance, api: Api, services: Services): Promise<void> {
  api.console(exportCatalog, async ({ staff: { store } }) => ({
    data: { file_name: `${store.urlId}-products.csv`, csv: await catalogCsv(services.db, store) },
  }))

  // In a scope of their own, because other calls take no form.
  await app.register(async (scope) => {
    await acceptFileForms(scope, LIMITS)
    const forms = new Api(scope, services)
    const options = { readBody: (request: FastifyRequest) => readFileForm(request, LIMITS) }
    forms.console(
      previewImport,
      async ({ staff: { store }, body: { file, choices = {} }, locale, reply }) => {
        const bytes = Buffer.from(await file.arrayBuffer())
        return answer(reply, locale, (onProgress) =>
          previewCatalog(services, { store, bytes, choices, locale, onProgress }),
        )
      },
      options,
    )
    forms.console(
      applyImport,
      async ({ staff: { store, name }, body: { file, choices = {}, version }, locale, reply }) => {
        const bytes = Buffer.from(await file.arrayBuffer())
        return answer(reply, locale, (onProgress) =>
          importCatalog(services, { store, bytes, choices, locale, onProgress }, name, version),
        )
      },
      options,
    )
  })
}

/** Progress travels in the reply itself. Polling could not work while the embedded database is busy with the import. */
async function answer(
  reply: FastifyReply,
  locale: Locale,
  work: (onProgress: OnProgress) => Promise<ImportReport>,
): Promise<{ data: ImportReport } | Readable> {
  if (reply.request.headers.accept !== 'text/event-stream') return { data: await work(() => {}) }
  const events = new PassThrough()
  const send = (event: object): void => {
    if (!events.destroyed) events.write(`data: ${JSON.stringify(event)}\n\n`)
  }
  void work((stage, share) => send({ stage, share }))
    .then(
      (data) => send({ data }),
      (error: unknown) => {
        const envelope = toApiError(error).toEnvelope(locale)
        if (envelope.error.status_code >= 500) reply.log.error({ err: error }, 'request failed')
        send(envelope)
      },
    )
    .finally(() => events.end())
  reply.type('text/event-stream').header('x-accel-buffering', 'no')
  return events
}
