import { SetupError } from '../../platform/setup-error.ts'

export interface MapsConfig {
  tiles: { url: string; attribution: string; attributionUrl: string | null }
  /** With no slash at the end. */
  photonUrl: string | null
  timeoutMs: number
}

const OPEN_STREET_MAP = {
  url: 'https://tile.openstreetmap.org/{z}/{x}/{y}.png',
  attribution: '© OpenStreetMap contributors',
  attributionUrl: 'https://www.openstreetmap.org/copyright',
}

/** Null for a variable that is not set. */
export type ReadVariable = <Value>(name: string, parse: (text: string) => Value) => Value | null

export function readMapsConfig(read: ReadVariable): MapsConfig {
  const tileUrl = read('ETALASE_TILE_URL', parseTileUrl)
  const attribution = read('ETALASE_TILE_ATTRIBUTION', String)
  return {
    // Most tile servers draw OpenStreetMap's data, so its credit stays unless another is given.
    tiles: {
      ...OPEN_STREET_MAP,
      ...(tileUrl && { url: tileUrl }),
      ...(attribution && { attribution, attributionUrl: null }),
    },
    photonUrl: read('ETALASE_PHOTON_URL', parsePhotonUrl),
    timeoutMs: 5000,
  }
}

function parseTileUrl(text: string): string {
  const hasTileNumber = ['{z}', '{x}', '{y}'].every((part) => text.includes(part))
  const hasUnknownPart = /\{(?![zxysr]\})/.test(text)
  if (/^https?:\/\//.test(text) && hasTileNumber && !hasUnknownPart) return text
  throw new SetupError('ETALASE_TILE_URL must look like https://tiles.example/{z}/{x}/{y}.png.')
}

function parsePhotonUrl(text: string): string {
  const url = URL.parse(text)
  if (url && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname) {
    return url.href.replace(/(\/api)?\/?$/, '')
  }
  throw new SetupError('ETALASE_PHOTON_URL must be an http or https address, such as http://localhost:2322.')
}
