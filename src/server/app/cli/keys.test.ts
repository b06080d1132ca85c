import { Readable } from 'node:stream'
import { afterEach, expect, test, vi } from 'vitest'
import { emptyData } from '../../../../tests/package/support/empty-data.ts'
import { readConfig } from '../config.ts'
import { readProviderKeys } from '../../modules/stores/provider-keys/provider-keys.ts'
import { init } from './init.ts'
import { keys } from './keys.ts'
import { set } from './set.ts'
import { withStore } from './with-services.ts'

afterEach(() => void vi.restoreAllMocks())

function type(input: string): void {
  vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([input]) as typeof process.stdin)
}

test('an owner saves keys from a file of variables, which are never printed, and asks for strong passwords', async () => {
  const config = readConfig({ ...(await emptyData()), ETALASE_SECRET: 'a secret for this test' })
  const printed = vi.spyOn(console, 'log').mockReturnValue()
  await init(config, { name: 'Rina', currency: 'IDR' })
  type('# Twilio\r\nACCOUNT_SID=AC12\r\nauth_token = t0ken==\r\n\r\nfrom="Kopi Rina"\r\n')
  await keys(config, 'twilio', { store: 'rina' })
  await set(config, { store: 'rina', strongPasswords: 'on' })

  expect(printed.mock.calls.join('\n')).toMatch(/twilio +set up\ncitcall +not set up/)
  expect(printed.mock.calls.join('\n')).not.toContain('t0ken')
  await withStore(config, 'rina', async (services, store) => {
    expect(store.strongPasswords).toBe(true)
    expect(await readProviderKeys(services, store.id)).toEqual({
      twilio: { account_sid: 'AC12', auth_token: 't0ken==', from: 'Kopi Rina' },
    })
  })
})

test('an unknown provider and a bare key are refused with what is expected', async () => {
  const config = readConfig({ ...(await emptyData()), ETALASE_SECRET: 'a secret for this test' })
  await expect(keys(config, 'telegram', { store: 'rina' })).rejects.toThrow(
    'one of xendit, midtrans, biteship, whatsapp',
  )
  type('s3cret==\n')
  await expect(keys(config, 'citcall', { store: 'rina' })).rejects.toThrow(
    /^Line 1 must be name=value, where the name is one of api_key\.$/,
  )
})
