/** Words that menus spell in several ways which no rule below covers. The first stands for the rest. */
const SPELLINGS = new Map(
  [
    'asam asem',
    'bakso baso',
    'capcai capcay capcae',
    'cokelat coklat chocolate choco',
    'es ice iced',
    'hijau ijo',
    'hitam item',
    'jus juice',
    'keripik kripik',
    'kerupuk krupuk',
    'kwetiau kwetiaw kuetiau kwetiao',
    'lumpia lunpia',
    'matcha maca macha',
    'pedas pedes',
    'pempek empek mpek',
    'sambal sambel',
    'saus saos sauce',
    'segar seger',
    'siomai siomay somay somai',
    'stroberi strawberry',
    'sup sop soup',
    'taoge tauge toge',
    'telur telor',
    'vanila vanilla vanili',
  ].flatMap((line) => line.split(' ').map((word, _, [usual = word]) => [word, usual] as const)),
)

const SHORT_FORMS = new Map([
  ['kopsus', ['kopisusu']],
  ['migor', ['migoreng', 'miegoreng']],
  ['nasgor', ['nasigoreng']],
  ['piscok', ['pisangcokelat', 'pisangcoklat']],
  ['pisgor', ['pisanggoreng']],
])

/** The same for two spellings of a word: `soesoe` and `susu`, `mie` and `mi`, `cabai` and `cabe`. */
export function spellingOf(word: string): string {
  return (
    SPELLINGS.get(word) ??
    word
      .replaceAll('oe', 'u')
      .replaceAll('tj', 'c')
      .replaceAll('dj', 'j')
      .replace(/([a-z])\1+/g, '$1')
      .replace(/ie$/, 'i')
      .replace(/(?<=...)a[iy]$/, 'e')
  )
}

/** What a short form stands for, run together. `onde2` is how `onde-onde` is typed. */
export function longFormsOf(word: string): string[] {
  const repeated = /^([a-z]{3,})2$/.exec(word)?.[1]
  return repeated ? [repeated + repeated] : (SHORT_FORMS.get(word) ?? [])
}
