import { existsSync } from 'node:fs'
import { fastify } from 'fastify'
import { expect, test } from 'vitest'
import { ApiError } from './api-error.ts'
import { acceptFileForms, readFileForm } from './file-form.ts'
import { sendError } from './send-error.ts'
import { pathOf } from './upload-files.ts'

const LIMITS = { fileBytes: 10, fieldBytes: 10, tooLarge: () => new ApiError('PHOTO_TOO_LARGE') }
const FILE_PART = '--edge\r\ncontent-disposition: form-data; name="file"; filename="file"\r\n\r\n'
const END = '\r\n--edge--\r\n'

async function send(body: string) {
  const app = fastify().setErrorHandler(sendError)
  await acceptFileForms(app, LIMITS)
  app.post('/', async (request) => {
    const { file } = (await readFileForm(request, LIMITS)) as { file: Blob }
    return { text: await file.text(), path: pathOf(file) }
  })
  const headers = { 'content-type': 'multipart/form-data; boundary=edge' }
  return (await app.inject({ method: 'POST', url: '/', headers, body })).json()
}

test('a file is kept on disk only until its request is answered', async () => {
  const { text, path } = await send(`${FILE_PART}0123456789${END}`)
  expect([text, existsSync(path)]).toEqual(['0123456789', false])
})

test.each([
  ['too large', `${FILE_PART}0123456789a${END}`, 'PHOTO_TOO_LARGE'],
  ['cut short', `${FILE_PART}01234`, 'INVALID_REQUEST'],
  ['one of two', `${FILE_PART}a\r\n${FILE_PART}b${END}`, 'INVALID_REQUEST'],
])('a file that is %s is refused', async (_what, body, tag) => {
  expect((await send(body)).error.error_tagging).toBe(tag)
})
