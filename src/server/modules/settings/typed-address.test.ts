import { expect, test } from 'vitest'
import { readDomain, readOrigin } from './typed-address.ts'

test.each([
  ['www.toko.id/menu', 'https://www.toko.id', 'www.toko.id'],
  ['\u200bHTTPS://Toko.ID:443/?a=1#b', 'https://toko.id', 'toko.id'],
  ['toko.id/?next=https://lain.id', 'https://toko.id', 'toko.id'],
  ['http://toko.id', 'http://toko.id', 'toko.id'],
  ['toko.id:8443', 'https://toko.id:8443', 'toko.id'],
  ['kafé.id', 'https://xn--kaf-dma.id', 'xn--kaf-dma.id'],
  ['localhost:3000', 'http://localhost:3000', null],
  ['toko.localhost', 'http://toko.localhost', null],
  ['127.0.0.1:8080/menu', 'http://127.0.0.1:8080', null],
  ['*', '*', null],
  ['*.toko.id', null, null],
  ['toko', null, null],
  ['toko saya.id', null, null],
  ['rina@toko.id', null, null],
  ['8080', null, null],
  ['ftp://toko.id', null, null],
  ['javascript:alert(1)', null, null],
])('%s is the origin %s and the domain %s', (typed, origin, domain) => {
  expect([readOrigin(typed), readDomain(typed)]).toEqual([origin, domain])
})
