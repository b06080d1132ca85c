import {
  EVERY_OUTLET,
  type ImportChoices,
  type ImportReport,
  NO_OUTLET,
  UNDECIDED,
} from '../../../../contract/console/catalog-files.ts'
import { fold } from '../../../platform/text/search-text.ts'
import type { OutletName } from '../../stores/index.ts'
import { CAUSES } from '../causes.ts'
import type { CatalogFile } from '../reading/read-catalog.ts'
import type { PlanTerms } from './plan.ts'

const MAX_PLACES = 500

type Placing = Pick<PlanTerms, 'outlets' | 'isDirected' | 'general'> & Pick<ImportReport, 'places'>

/** Decides which of the store's outlets each of the file's places is. */
export function placeAtOutlets(file: CatalogFile, outlets: OutletName[], choices: ImportChoices): Placing {
  const { findings } = file
  const offers = file.products.flatMap(({ variants }) => variants.flatMap((variant) => variant.offers))
  const all = [...new Set(offers.map(({ place }) => place))].toSorted()
  const named = all.filter(Boolean)
  if (named.length > MAX_PLACES) {
    findings.add(CAUSES.unmatchedPlaces(named))
    return { places: [], outlets: [], isDirected: false, general: new Set() }
  }
  const outletNamed = (name: string): string | undefined =>
    (
      outlets.find(({ urlId }) => urlId === fold(name)) ??
      outlets.find((outlet) => fold(outlet.name) === fold(name))
    )?.urlId

  const chosen = new Map<string, string>()
  for (const { place, outlet } of choices.places ?? []) {
    const target = outlet === EVERY_OUTLET || outlet === NO_OUTLET ? outlet : outletNamed(outlet)
    if (!target) findings.add(CAUSES.noSuchOutlet(outlet))
    else if (all.length > 0 && !all.some((each) => fold(each) === fold(place)))
      findings.add(CAUSES.noSuchPlace(place))
    else chosen.set(fold(place), target)
  }
  const places = all.map((place) => {
    const matched = chosen.get(fold(place)) ?? (place ? outletNamed(place) : undefined)
    const outlet = matched ?? (place === '' || named.length === 1 ? EVERY_OUTLET : NO_OUTLET)
    return { place, outlet, isGuess: matched === undefined }
  })

  const leftOut = places
    .filter(({ outlet, isGuess }) => isGuess && outlet === NO_OUTLET)
    .map(({ place }) => place)
  const hasGeneralPrice = offers.some(({ place, price }) => place === '' && price !== undefined)
  if (leftOut.length > 0 && leftOut.length === named.length && !hasGeneralPrice)
    findings.add(CAUSES.unmatchedPlaces(leftOut))
  else for (const place of leftOut) findings.add(CAUSES.placeLeftOut(place))
  const spread = new Set(
    places.filter(({ outlet, isGuess }) => isGuess && outlet === EVERY_OUTLET).map(({ place }) => place),
  )
  // Given whole to each outlet, a count could be sold several times over.
  const undecided = new Set(
    offers.flatMap(({ place, stock }) => (outlets.length > 1 && stock && spread.has(place) ? place : [])),
  )
  if (outlets[0] && undecided.size > 0) findings.add(CAUSES.whoseStock(outlets[0].name))

  const speakingFor = ({ urlId }: OutletName): string[] => {
    const own = places
      .filter(({ outlet }) => outlet === urlId || outlet === EVERY_OUTLET)
      .map(({ place }) => place)
    const rivals = own.filter(Boolean)
    if (new Set(rivals.map(fold)).size > 1) findings.add(CAUSES.placesShareOutlet(rivals))
    return own
  }
  return {
    places: places.map(({ place, outlet }) => ({ place, outlet: undecided.has(place) ? UNDECIDED : outlet })),
    outlets: outlets.map((outlet) => ({ ...outlet, places: speakingFor(outlet) })),
    isDirected: places.some(({ place, outlet }) => place === '' && outlet !== EVERY_OUTLET),
    general: new Set(
      places.flatMap(({ place, outlet }) =>
        outlet === EVERY_OUTLET && !choices.replace_own_prices ? place : [],
      ),
    ),
  }
}
