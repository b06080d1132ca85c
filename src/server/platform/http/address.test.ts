import { expect, test } from 'vitest'
import { addressOf } from './address.ts'

test.each([
  ['192.0.2.7', '192.0.2.7'],
  ['::ffff:192.0.2.7', '192.0.2.7'],
  ['::1', '::1'],
  ['2001:db8:0:7:aaaa:bbbb:cccc:dddd', '2001:db8:0:7::/64'],
  ['2001:0DB8::7:0:0:0:1', '2001:db8:0:7::/64'],
  ['2001:db8:0:8::1', '2001:db8:0:8::/64'],
  ['fe80::1%eth0', 'fe80::/64'],
  ['192.0.2.7:50123', '192.0.2.7'],
  ['[2001:db8:0:7::1]:50123', '2001:db8:0:7::/64'],
  ['unknown', 'unknown'],
  ['anything else', 'unknown'],
])('%s counts as %s', (ip, address) => {
  expect(addressOf({ ip })).toBe(address)
})
