import fc from 'fast-check'
import { expect, test } from 'vitest'
import { cleanText } from './text.ts'

test.each([
  ['a zero-width space', 'Ko\u200Bpi', 'Kopi'],
  ['direction marks', '\u202Eibur\u202C \u2066Sari\u2069\u200E', 'ibur Sari'],
  ["a terminal's codes", '\x1b[31mRina\x1b[0m\x07\x1b', 'Rina'],
  ['a NUL and half an emoji', 'a\0b\uD83D', 'ab'],
  ['a soft hyphen and a byte-order mark', '\uFEFFMar\u00ADtabak', 'Martabak'],
  ['joiners between Latin letters', 'Te\u200Dh\u200C', 'Teh'],
  ['text hidden in tags', 'Teh\u{E0068}\u{E0069}', 'Teh'],
  ['a joiner that joins no emoji', '🔥\u200D pedas', '🔥 pedas'],
  ['other line endings', 'a\r\nb\rc\u2028d\ve', 'a\nb\nc\nd\ne'],
])('text loses %s', (_what, typed, clean) => expect(cleanText(typed)).toBe(clean))

test.each(['\u200B', '\u200D', '\u3164', '\u2800', '\uFE0F\u200D', ' \u2060 \u00AD', '\u115F\u200C'])(
  'nothing is left of %j',
  (typed) => expect(cleanText(typed)).toBe(''),
)

test.each([
  ['a family', '👨\u200D👩\u200D👧'],
  ['a cook with a skin tone', '👩🏽\u200D🍳'],
  ['a heart on fire', '❤\uFE0F\u200D🔥'],
  ['a keycap', '1\uFE0F\u20E3'],
  ['flags', '🇮🇩 🏴\u{E0067}\u{E0062}\u{E0073}\u{E0063}\u{E0074}\u{E007F}'],
  ['Persian', 'می\u200Cخواهم'],
  ['Sinhala', 'ශ්\u200Dරී'],
  ['Javanese', 'ꦏ꧀\u200Cꦱ'],
  ['a Japanese name', '葛\u{E0100}城'],
  ['lines and symbols', 'Rp 5.000 / $1\n[m] a\tb\n[1m]'],
])('%s stays whole', (_what, text) => expect(cleanText(text)).toBe(text))

test('clean text can be stored, and is not changed by cleaning it again', () => {
  const piece = fc.constantFrom(
    ...'a1 \r\n\0\x1b\u200B\u200C\u200D\u202E\uFE0F\u20E3❤👩ی葛'.split(''),
    '👩',
    '[0m',
  )
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
      const clean = cleanText(pieces.join(''))
      expect(clean).not.toMatch(/[^\P{Cc}\n]|[\p{Cs}\u200B\u202E]/u)
      expect(cleanText(clean)).toBe(clean)
    }),
    { seed: 27, numRuns: 2000 },
  )
})
