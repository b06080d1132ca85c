import type { Dice } from './dice.ts'
import type { Draft } from './sound-request.ts'
import { spotsIn } from './sound-values.ts'

// oxfmt-ignore
const NUMBERS = [
  0, -1, 0.5, 1e-7, 0.005, 100, 9999, 32_768, 1e6, 1e9, 2 ** 31 - 1, 2 ** 31, -(2 ** 31) - 1, 2 ** 53 - 1, 2 ** 63, 1e21, 1e308, -1e308,
  '1e3', '-0', '0x10', '9'.repeat(400), '٣',
]
// oxfmt-ignore
const TEXTS = [
  '', ' ', '\0', 'a\0b', '\ud83d', 'a\udc00b', '\u0301', '\u200b', '\ufeff', '😀'.repeat(20), 'İß', '\ufdfa'.repeat(60), 'x'.repeat(100), 'x'.repeat(5000), 'a\r\nb: c',
  '__proto__', 'constructor', 'toString', '%', '_', '\\', "'", '"', '{', '(', '$1', "a' & !:*", '../..', '<b>', '%E0%A4%A', 'http://[', 'javascript:1',
  '2025-02-30', '0000-01-01', '0001-01-01', '9999-12-31', '2999-12-31', '2025-13-01', '+275760-09-13T00:00:00Z', '2025-01-10T25:00:00+99:00', '24:00', '2147483648', '1,,2',
]
const SHAPES = [undefined, null, true, [], [[]], [null], ['a', 'b'], {}, { toString: 1 }, { length: 1e9 }]

// oxfmt-ignore
const TAILS = [
  '&%', '&%00=%00', '&url_id=%ED%A0%80', '&url_id=dago', '&page=1&page=2', '&lang=a&lang=b', '&search_text[99999999999]=a', '&search_column[]=',
  '&__proto__=1', '&__proto__[]=1', '&constructor[prototype]=1', '&toString=1', '&=', '#',
]
const BODIES = ['', '{', 'null', '1', '"a"', '[]', '{"__proto__":{"a":1}}', '{"a":1e999}', '\0', 'ending=%']
// oxfmt-ignore
const HEADERS = {
  'content-type': ['', 'text/plain', 'multipart/form-data', 'multipart/form-data; boundary=x', 'application/json; charset=utf-16', 'application/x-www-form-urlencoded', ';;'],
  'content-encoding': ['gzip'], 'accept-encoding': ['br;q=x', '*;q=0', 'identity;q=0', '__proto__'], accept: ['text/event-stream', ''],
  authorization: ['', 'Bearer', 'Bearer ..', 'Bearer \xff', 'Basic a'], cookie: ['etalase_staff=%00', 'etalase_staff=%', '__proto__=1'],
  origin: ['null', 'http://[', '\xff'], host: ['[', 'a:99999', 'a b', '\xff', '%00'], referer: ['//'], range: ['bytes=9-1'], 'if-none-match': ['*', '"'], 'if-match': ['"a"'],
  'x-forwarded-for': ['nobody'], 'x-callback-token': ['\xff'], 'x-webhook-secret': ['\xff'], 'idempotency-key': ['', '\xff'],
}

/** Changes one thing. Mostly it keeps a value's type, so that the request may still get past its schema. */
export function spoil(draft: Draft, dice: Dice): void {
  const way = dice.pick(['value', 'value', 'value', 'value', 'value', 'shape', 'wrapping'])
  const { params, query, body } = draft
  const own = spotsIn({ params, query, body }).filter(
    ({ name }) => !/^(params|query|body|locale|store)$/.test(name),
  )
  const spots = own.length > 0 && dice.usually(12) ? own : spotsIn(params)
  if (way === 'wrapping' || spots.length === 0) return spoilWrapping(draft, dice)

  const { holder, key } = dice.pick(spots)
  const value: unknown = holder[key]
  if (way === 'shape')
    holder[key] = structuredClone(dice.pick<unknown>([...SHAPES, ...NUMBERS.slice(0, 3), 'a']))
  else if (value instanceof Blob)
    holder[key] = dice.pick([value.slice(0, 0), value.slice(0, 30), value.slice(9)])
  else if (Array.isArray(value)) holder[key] = dice.pick([[], [...value, ...value]])
  else if (typeof value === 'boolean') holder[key] = !value
  else holder[key] = dice.pick<unknown>(typeof value === 'number' ? NUMBERS : TEXTS)
}

function spoilWrapping(draft: Draft, dice: Dice): void {
  const part = dice.pick(['header', 'header', 'tail', 'body'])
  if (part === 'tail') draft.rawTail = dice.pick(TAILS)
  else if (part === 'body') draft.rawBody = dice.pick(BODIES)
  else {
    const [name, values] = dice.pick(Object.entries(HEADERS))
    draft.headers[name] = dice.pick(values)
  }
}
