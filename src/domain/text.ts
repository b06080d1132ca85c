/** Where an invisible character is part of what a reader sees. */
const MEANINGFUL = [
  // The flags of England, Scotland and Wales.
  /\u{1F3F4}[\u{E0061}-\u{E007A}]{5}\u{E007F}/u,
  // An emoji's style, and the joiner that makes one emoji of several.
  /[\p{ExtPict}\p{EMod}][\uFE0E\uFE0F]?(?:\u200D(?=\p{ExtPict}))?|[#*\d]\uFE0F\u20E3/u,
  // The form of a Chinese character.
  /\p{Ideo}\p{VS}/u,
  // Joiners in Arabic, Indic and South-East Asian scripts, Javanese among them, and Mongolian's selectors.
  /(?!\p{DI})[\u0590-\u1CFF\uA800-\uAAFF][\u180B-\u180F\u200C\u200D]{1,2}/u,
]

/** A terminal's colour codes, controls, halves of surrogate pairs, and all that is drawn as nothing. */
const INVISIBLE = /[^\P{Cc}\s]\[[\d;]{0,20}m|[^\P{Cc}\t\n]|[\p{Cs}\p{DI}\p{NChar}\u2800\uFFF9-\uFFFC]/u

const CLEANED = new RegExp(`(${MEANINGFUL.map(({ source }) => source).join('|')})|${INVISIBLE.source}`, 'gu')

/** Typed, pasted or imported text as a person sees it: trimmed, with tabs and line feeds as its only controls. */
export function cleanText(text: string): string {
  return text
    .replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, '\n')
    .replace(CLEANED, '$1')
    .trim()
}
