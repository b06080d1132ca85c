import type { Provider } from '../provider.ts'

interface GoogleKeys {
  server_key?: string
  browser_key?: string
  map_id?: string
}

export type GoogleSettings = Record<'places' | 'geocoding' | 'routes', string> & { timeoutMs: number }

/** The place in Google's own examples. */
const SAMPLE_PLACE = 'ChIJN1t_tDeuEmsRUsoyG83frY4'

export const googleMaps: Provider<GoogleKeys, GoogleSettings> = {
  name: 'Google Maps',
  purpose: { en: 'Maps and address search', id: 'Peta dan pencarian alamat' },
  about: {
    en: "Adds Google's map, address search and distances by road. Without it, shoppers set a pin on a free map. Google bills for use, so set a quota there.",
    id: 'Menambahkan peta Google, pencarian alamat, dan jarak lewat jalan. Tanpa ini, pembeli menandai lokasi di peta gratis. Google menagih sesuai pemakaian, jadi atur kuotanya di sana.',
  },
  fields: {
    server_key: {
      label: { en: 'Server key', id: 'Kunci server' },
      hint: {
        en: 'With Places API (New), Geocoding API and Routes API switched on.',
        id: 'Dengan Places API (New), Geocoding API, dan Routes API diaktifkan.',
      },
      optional: true,
    },
    browser_key: {
      label: { en: 'Browser key', id: 'Kunci browser' },
      hint: {
        en: "For the Maps JavaScript API. Shoppers' browsers can see it, so restrict it to your sites.",
        id: 'Untuk Maps JavaScript API. Kunci ini terlihat di browser pembeli, jadi batasi untuk situs Anda saja.',
      },
      optional: true,
    },
    map_id: {
      label: { en: 'Map ID (optional)', id: 'Map ID (opsional)' },
      hint: { en: 'From Map Management in Google Cloud.', id: 'Dari Map Management di Google Cloud.' },
      optional: true,
    },
  },
  needsOneOf: ['server_key', 'browser_key'],
  settings: {
    places: 'https://places.googleapis.com',
    geocoding: 'https://maps.googleapis.com',
    routes: 'https://routes.googleapis.com',
    timeoutMs: 5000,
  },
  // Google does not bill for a place's id alone. The other key works only from a browser.
  probe: ({ server_key: key }, { places }) =>
    key
      ? {
          url: `${places}/v1/places/${SAMPLE_PLACE}`,
          headers: { 'x-goog-api-key': key, 'x-goog-fieldmask': 'id' },
          notFound: 'NOT_FOUND',
        }
      : null,
}
