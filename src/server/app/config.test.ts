import { expect, test } from 'vitest'
import { readConfig } from './config.ts'

test('every bad variable is named, in one line that holds no secret', () => {
  const env = {
    PORT: '80\n80',
    HOST: '0.0.0.0:4000',
    PUBLIC_URL: 'https://shop.example/store',
    DATABASE_URL: 'mysql://shop:hush@localhost/shop',
    ETALASE_SECRET: 'hush',
    ETALASE_TRUST_PROXY: 'true',
    ETALASE_DNS: '192.0.2.1:0',
    ETALASE_PICTURES_MB: '1 GB',
    ETALASE_LOG: 'debug',
    ETALASE_WEBHOOK_NETWORKS: 'true',
    ETALASE_TILE_URL: 'https://tiles.example',
    ETALASE_PHOTON_URL: 'photon',
  }
  for (const name of Object.keys(env)) expect(() => readConfig(env)).toThrow(`${name} must`)
  expect(() => readConfig(env)).toThrow(/^(?!.*hush).*$/)
})

test.each([
  '10.0.0.0/8.5',
  '10.0.0.0/8/8',
  '10.0.0.0/0',
  '10.0.0.0/33',
  '10.0.0.0/0x8',
  'loopback,',
  'none,loopback',
])('%s is no list of proxies', (text) =>
  expect(() => readConfig({ ETALASE_TRUST_PROXY: text })).toThrow('ETALASE_TRUST_PROXY must'),
)

test.each([
  [undefined, 500 * 2 ** 20],
  ['20', 20 * 2 ** 20],
  ['none', null],
])('with ETALASE_PICTURES_MB=%s, pictures may take %s bytes', (text, bytes) =>
  expect(readConfig({ ETALASE_PICTURES_MB: text }).pictureBytes).toBe(bytes),
)

test('proxies may be addresses, ranges and loopback together', () => {
  const text = 'loopback, 10.0.0.0/8, 192.0.2.1, 2001:db8::/32'
  expect(readConfig({ ETALASE_TRUST_PROXY: text }).trustedProxies).toBe(text)
})

test.each([
  [{}, 'loopback'],
  [{ HOST: 'localhost' }, 'loopback'],
  [{ HOST: '::1' }, 'loopback'],
  [{ HOST: '127.0.0.2' }, 'loopback'],
  [{ HOST: '0.0.0.0' }, null],
  [{ HOST: '::' }, null],
  [{ ETALASE_TRUST_PROXY: 'none' }, null],
])('with %o, the trusted proxy is %s', (env, proxies) => {
  expect(readConfig(env)).toMatchObject({ trustedProxies: proxies, trustsForwardedHost: false })
})
