import { array, number, optional, string, type } from 'superstruct'
import { type Geocoder, MapsFailure, type Place } from '../maps/provider.ts'
import { requestJson } from '../maps/request-json.ts'
import type { GoogleSettings } from './provider.ts'

/** Whatever the shopper reads, because the regions' official names are Indonesian. */
const LANGUAGE = 'id'
const BIAS_RADIUS_METRES = 500

// Places leaves out every field that is empty or zero.
const Suggestions = type({
  suggestions: optional(
    array(type({ placePrediction: optional(type({ placeId: string(), text: type({ text: string() }) })) })),
  ),
})

const Details = type({
  formattedAddress: optional(string()),
  location: type({ latitude: optional(number()), longitude: optional(number()) }),
  addressComponents: optional(
    array(
      type({ longText: optional(string()), shortText: optional(string()), types: optional(array(string())) }),
    ),
  ),
})

const Geocoded = type({
  status: string(),
  results: optional(
    array(
      type({
        formatted_address: string(),
        geometry: type({ location: type({ lat: number(), lng: number() }) }),
        address_components: array(
          type({ long_name: string(), short_name: string(), types: array(string()) }),
        ),
      }),
    ),
  ),
})

/** Places (New) for searching, and the Geocoding API for naming a pin. */
export function googleGeocoder({ timeoutMs, ...google }: GoogleSettings, key: string): Geocoder {
  const places = { service: 'Google Places', timeoutMs, headers: { 'x-goog-api-key': key } }

  async function fetchPlace(id: string, session?: string): Promise<Place> {
    const {
      formattedAddress,
      location,
      addressComponents = [],
    } = await requestJson({
      ...places,
      url: `${google.places}/v1/places/${id}`,
      query: { languageCode: LANGUAGE, sessionToken: session },
      headers: { ...places.headers, 'x-goog-fieldmask': 'formattedAddress,location,addressComponents' },
      reply: Details,
    })
    return {
      address: formattedAddress ?? '',
      point: { lat: location.latitude ?? 0, lon: location.longitude ?? 0 },
      parts: addressComponents.map(({ longText: long = '', shortText: short = long, types = [] }) => ({
        long,
        short,
        types,
      })),
    }
  }

  return {
    async suggest(input, near, sessionToken) {
      const center = near && { latitude: near.lat, longitude: near.lon }
      const { suggestions = [] } = await requestJson({
        ...places,
        url: `${google.places}/v1/places:autocomplete`,
        body: {
          input,
          includedRegionCodes: ['id'],
          languageCode: LANGUAGE,
          locationBias: center ? { circle: { center, radius: BIAS_RADIUS_METRES } } : undefined,
          sessionToken,
        },
        reply: Suggestions,
      })
      return suggestions.flatMap(({ placePrediction: found }) =>
        found ? { id: found.placeId, description: found.text.text } : [],
      )
    },

    async place(id, session) {
      // The id becomes part of a path that is called with the merchant's key.
      if (!/^[\w-]+$/.test(id)) return null
      return fetchPlace(id, session).catch((error: unknown) => {
        if (error instanceof MapsFailure && error.reason === 'NOT_FOUND') return null
        throw error
      })
    },

    async placesAt({ lat, lon }) {
      const service = 'Google Geocoding'
      const { status, results = [] } = await requestJson({
        service,
        url: `${google.geocoding}/maps/api/geocode/json`,
        query: { latlng: `${lat},${lon}`, language: LANGUAGE, key },
        reply: Geocoded,
        timeoutMs,
      })
      // This API refuses with a 200.
      if (status !== 'OK' && status !== 'ZERO_RESULTS') throw new MapsFailure(service, 200, status)
      return results.map(
        ({ formatted_address: address, geometry: { location }, address_components: parts }) => ({
          address,
          point: { lat: location.lat, lon: location.lng },
          parts: parts.map(({ long_name: long, short_name: short, types }) => ({ long, short, types })),
        }),
      )
    },
  }
}
