import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react'
import type { Point } from '../../../../domain/places/distance.ts'
import type { DrawnMap } from '../../../../ui/map/engine.ts'
import { MapFrame } from '../../../../ui/map/map-frame.tsx'
import { useTranslate, useView } from '../../../runtime/context.ts'
import { useQuery } from '../../../runtime/use-query.ts'
import { mapSettingsQuery } from '../api/maps.ts'

interface MapViewProps {
  point: Point
  /** Without it the map is read-only. */
  onMove?: (point: Point) => void
}

/** Draws Google's map when the store has a key that works, else Leaflet's. Neither is fetched before this. */
export function MapView({ point, onMove }: MapViewProps): ReactNode {
  const t = useTranslate()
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

  return (
    <MapFrame
      container={container}
      drawn={drawn}
      // Google shows its own credit.
      tiles={google ? null : (settings?.tiles ?? null)}
      isBroken={isBroken || Boolean(error)}
      t={t}
      point={point}
      onMove={onMove}
    />
  )
}
