import type { FastifyRequest } from 'fastify'
import { validate } from 'superstruct'
import {
  listProviders,
  type Provider,
  PROVIDER_NAMES,
  PROVIDERS,
  removeKeys,
  saveKeys,
  testKeys,
  type WireProvider,
} from '../../../contract/console/providers.ts'
import type { Schema } from '../../../contract/endpoint.ts'
import type { Api } from '../identity/api.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import { requireUnchanged } from '../../platform/http/versions.ts'
import { canTest, testConnection } from '../../providers/connection-test.ts'
import type { Services } from '../services.ts'
import { recordActivity } from '../identity/activity/record.ts'
import { KEY_FIELDS, type KeysOf } from '../stores/provider-keys/key-fields.ts'
import { modeOfKeys } from '../stores/provider-keys/key-mode.ts'
import { readProviderKeys, saveProviderKeys } from '../stores/provider-keys/provider-keys.ts'
import { countAttempt } from '../../platform/rate-limits/rate-limits.ts'
import type { StaffMember } from '../identity/staff/logins.ts'
import { lockStore } from '../stores/lock-store.ts'
import { serverUrl } from '../stores/server-url.ts'
import { describeProviders } from './wire-providers.ts'

interface Editing {
  staff: StaffMember
  params: { provider: Provider }
  request: FastifyRequest
}

export function keyRoutes(api: Api, services: Services): void {
  const { db, config, clock } = services

  /** Without `edit`, it removes the keys. */
  function change(
    { staff, params: { provider }, request }: Editing,
    edit?: { keys: Record<string, string>; version: string },
  ): Promise<{ data: WireProvider }> {
    return db.transact(async (tx) => {
      const store = await lockStore(tx, staff.store.id)
      const vault = { ...services, db: tx }
      const describe = async (): Promise<WireProvider> =>
        (await describeProviders(vault, store, serverUrl(config, request)))(provider)
      const before = await describe()
      if (edit) requireUnchanged(before, edit)
      else if (before.state === 'none') return { data: before }

      const saved = (await readProviderKeys(vault, store.id))[provider]
      const keys = edit ? checkKeys(provider, { ...saved, ...edit.keys }, store.mode) : null
      await saveProviderKeys(vault, store.id, provider, keys)
      const name = PROVIDER_NAMES[provider]
      const deed = keys
        ? { en: `Saved the ${name} keys`, id: `Menyimpan kunci ${name}` }
        : { en: `Removed the ${name} keys`, id: `Menghapus kunci ${name}` }
      await recordActivity(tx, staff, deed, clock())
      return { data: await describe() }
    })
  }

  api.console(listProviders, async ({ staff, request }) => ({
    data: PROVIDERS.map(await describeProviders(services, staff.store, serverUrl(config, request))),
    can_save: config.secret !== null,
  }))

  api.console(saveKeys, (call) => {
    if (config.secret) return change(call, call.body)
    throw new ApiError('NOT_READY', {
      en: 'Keys cannot be saved until the server has a secret to lock them with. Ask whoever runs it to set ETALASE_SECRET.',
      id: 'Kunci belum bisa disimpan, karena server belum punya sandi untuk mengamankannya. Minta pengelola server mengisi ETALASE_SECRET.',
    })
  })

  api.console(removeKeys, (call) => change(call))

  api.console(testKeys, async ({ staff: { store }, params: { provider } }) => {
    const keys = await readProviderKeys(services, store.id)
    if (!canTest(keys, provider)) {
      throw new ApiError('NOT_READY', {
        en: `There are no ${PROVIDER_NAMES[provider]} keys that can be tested.`,
        id: `Tidak ada kunci ${PROVIDER_NAMES[provider]} yang bisa diuji.`,
      })
    }
    await countAttempt(services, { key: ['key-test', store.id], max: 30, minutes: 10 })
    return { data: { outcome: await testConnection(services, keys, provider) } }
  })
}

/** No refusal repeats what was typed, not even an unknown field's name. */
function checkKeys(
  provider: Provider,
  typed: Record<string, string>,
  mode: 'test' | 'live',
): KeysOf<Provider> {
  const keys = Object.fromEntries(Object.entries(typed).filter(([, value]) => value !== ''))
  const [error] = validate(keys, KEY_FIELDS[provider] as Schema)
  if (error) {
    const known = Object.keys(KEY_FIELDS[provider].schema)
    const fields = known.filter((field) => error.failures().some(({ path }) => path[0] === field))
    const text =
      fields.length > 0
        ? {
            en: `Missing or not valid: ${fields.join(', ')}.`,
            id: `Kosong atau tidak valid: ${fields.join(', ')}.`,
          }
        : {
            en: `The keys must be among: ${known.join(', ')}.`,
            id: `Kunci harus termasuk dalam: ${known.join(', ')}.`,
          }
    throw new ApiError('INVALID_REQUEST', text, { data: () => ({ fields }) })
  }
  if (mode === 'live' && modeOfKeys({ [provider]: keys }, provider) === 'test') {
    throw new ApiError('INVALID_REQUEST', {
      en: `That is a test key, and your store is live. Use the live key from ${PROVIDER_NAMES[provider]}.`,
      id: `Itu kunci uji, sedangkan toko Anda sudah aktif. Gunakan kunci live dari ${PROVIDER_NAMES[provider]}.`,
    })
  }
  return keys
}
