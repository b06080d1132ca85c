import { awaitsCollection, hasEnded } from '../../../../domain/fulfilment/booking-stages.ts'
import type { Locale } from '../../../../domain/locale.ts'
import type { Localized } from '../../../platform/text/localized.ts'
import { TRIP_PATH } from '../couriers/sandbox-courier.ts'
import type { Position, Trip } from '../couriers/sandbox-trips.ts'
import { STAGE_TEXTS } from '../couriers/texts.ts'
import { drawMap } from './map.ts'

const TEXTS = {
  title: { en: 'Test delivery', id: 'Pengiriman uji coba' },
  notice: { en: 'Nothing is really on the road.', id: 'Bukan sungguhan.' },
  map: {
    en: 'An invented street map, with the way from the outlet to the address',
    id: 'Peta rekaan dengan rute dari outlet ke alamat tujuan',
  },
  waybill: { en: 'Waybill', id: 'Nomor resi' },
  skip: { en: 'Skip ahead', id: 'Percepat' },
  noDriver: { en: 'No driver found', id: 'Tidak dapat driver' },
} satisfies Record<string, Localized>

const STEPS = ['searching', 'assigned', 'collected', 'delivered']

/** Nothing here was typed by anybody, so nothing needs escaping. The script refreshes each `data-part`. */
export function tripPage(trip: Trip, position: Position, locale: Locale): string {
  const { stage } = position
  const say = (text: keyof typeof TEXTS): string => TEXTS[text][locale]
  const button = (action: string, label: string): string =>
    `<form method="post" action="${TRIP_PATH}/${trip.id}/${action}?lang=${locale}"><button class="${action}">${label}</button></form>`
  const steps = STEPS.map(
    (_, index) => `<span${index <= STEPS.indexOf(stage) ? ' class="done"' : ''}></span>`,
  )
  return `<!doctype html>
<html lang="${locale}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>${say('title')}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="${TRIP_PATH}/page.css">
<script type="module" src="${TRIP_PATH}/page.js"></script>
</head>
<body>
<main data-stage="${stage}">
<p class="notice"><strong>${say('title')}.</strong> ${say('notice')}</p>
<div class="map" data-part>${drawMap(position, say('map'))}</div>
<div class="card">
<h1 tabindex="-1" aria-live="polite" data-part>${STAGE_TEXTS[stage][locale]}</h1>
<p class="waybill">${say('waybill')} ${trip.waybill}</p>
<div class="steps" aria-hidden="true" data-part>${steps.join('')}</div>
<div class="actions">${hasEnded(stage) ? '' : button('skip', say('skip'))}${awaitsCollection(stage) ? button('no-driver', say('noDriver')) : ''}</div>
</div>
</main>
</body>
</html>
`
}
