import { OUTLET_URL_ID } from '../../../../contract/console/outlets.ts'
import { ApiError, invalidField } from '../../../platform/http/api-error.ts'
import { fold } from '../../../platform/text/search-text.ts'
import type { OutletName } from './outlets.ts'

/** The id that was asked for, or else a free one made from the name. */
export function chooseUrlId(
  { name, url_id: wanted }: { name: string; url_id: string },
  others: OutletName[],
): string {
  const holderOf = (urlId: string): OutletName | undefined => others.find((other) => other.urlId === urlId)
  if (wanted === '') {
    const words =
      fold(name)
        .slice(0, 50)
        .match(/[a-z0-9]+/g) ?? []
    const stem = (OUTLET_URL_ID.test(words.join('-')) ? words : ['outlet', ...words]).join('-')
    let urlId = stem
    for (let number = 2; holderOf(urlId); number++) urlId = `${stem}-${number}`
    return urlId
  }
  if (!OUTLET_URL_ID.test(wanted)) {
    throw invalidField('url_id', {
      en: 'must be small letters, digits and hyphens, and not digits alone',
      id: 'harus berupa huruf kecil, angka, dan tanda hubung, serta bukan angka saja',
    })
  }
  const holder = holderOf(wanted)
  if (!holder) return wanted
  throw new ApiError('NAME_TAKEN', {
    en: `${holder.name} already has the id "${wanted}".`,
    id: `ID "${wanted}" sudah dipakai oleh ${holder.name}.`,
  })
}
