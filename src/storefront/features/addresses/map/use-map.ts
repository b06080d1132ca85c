import { type RefObject, useEffect, useEffectEvent, useRef, useState } from 'react'
import type { Point } from '../../../../domain/places/distance.ts'
import { mapSettingsQuery, type MapSettings } from '../api/maps.ts'
import { useView } from '../../../runtime/context.ts'
import { useQuery } from '../../../runtime/use-query.ts'
import type { DrawnMap } from '../../../../ui/map/engine.ts'

interface MapState {
  container: RefObject<HTMLDivElement | null>
  drawn: DrawnMap | null
  /** Null under Google, which shows its own credit. */
  tiles: MapSettings['tiles'] | null
  isBroken: boolean
}

/** Draws Google's map when the store has a key that works, else Leaflet's. Neither is fetched before this. */
export function useMap(point: Point, onMove?: (point: Point) => void): MapState {
  const { shop, locale, adoptStyles } = useView()
  const { data: settings, error } = useQuery(mapSettingsQuery(shop.api), { maxAge: Infinity })
  const container = useRef<HTMLDivElement>(null)
  const [drawn, setDrawn] = useState<DrawnMap | null>(null)
  const [googleFailed, setGoogleFailed] = useState(false)
  const [isBroken, setIsBroken] = useState(false)
  const google = googleFailed ? null : settings?.google
  const tileUrl = settings?.tiles.url
  const isLive = Boolean(onMove)

  const current = useEffectEvent(() => ({ point, locale }))
  const move = useEffectEvent((next: Point) => onMove?.(next))
  useEffect(() => {
    const element = container.current
    if (!element || !tileUrl) return undefined
    let isWanted = true
    let map: DrawnMap | undefined
    const onBroken = (): void => (google ? setGoogleFailed(true) : setIsBroken(true))
    const options = () => ({
      point: current().point,
      onMove: isLive ? (next: Point) => move(next) : undefined,
      onBroken,
    })

    const draw = async (): Promise<void> => {
      if (google) {
        const drawGoogleMap = await (await import('./google-map.ts')).loadGoogleMap(google, current().locale)
        if (isWanted) map = drawGoogleMap(element, options())
      } else {
        const { css, drawLeafletMap } = await import('../../../../ui/map/leaflet-map.ts')
        adoptStyles(css)
        if (isWanted)
          map = drawLeafletMap(element, { ...options(), tileUrl, onMended: () => setIsBroken(false) })
      }
      if (map) setDrawn(map)
    }
    draw().catch(onBroken)
    return () => {
      isWanted = false
      map?.remove()
      setDrawn(null)
    }
  }, [google, tileUrl, isLive, adoptStyles])

  const { lat, lon } = point
  useEffect(() => drawn?.show({ lat, lon }), [drawn, lat, lon])

  return {
    container,
    drawn,
    tiles: google ? null : (settings?.tiles ?? null),
    isBroken: isBroken || Boolean(error),
  }
}
