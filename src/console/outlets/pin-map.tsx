import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react'
import { getMapTiles } from '../../contract/console/outlets.ts'
import { CENTRAL_JAKARTA } from '../../domain/places/address-point.ts'
import type { Point } from '../../domain/places/distance.ts'
import type { DrawnMap } from '../../ui/map/engine.ts'
import '../../ui/map/leaflet-layout.css'
import { MapFrame } from '../../ui/map/map-frame.tsx'
import { Muted } from '../../ui/page.tsx'
import { useTools } from '../context.ts'
import { useRemote } from '../use-remote.ts'
import styles from './outlet-fields.module.css'

export function PinMap({
  point,
  onMove,
}: {
  point: Point | null
  onMove: (point: Point) => void
}): ReactNode {
  const { t, call } = useTools()
  const { data: tiles, error } = useRemote(async () => (await call(getMapTiles, {})).data)
  const container = useRef<HTMLDivElement>(null)
  const [drawn, setDrawn] = useState<DrawnMap | null>(null)
  const [isBroken, setBroken] = useState(false)
  const { lat, lon } = point ?? CENTRAL_JAKARTA
  const tileUrl = tiles?.url

  const current = useEffectEvent(() => ({ lat, lon }))
  const move = useEffectEvent(onMove)
  useEffect(() => {
    const element = container.current
    if (!element || !tileUrl) return undefined
    let isWanted = true
    let map: DrawnMap | undefined
    const onBroken = (): void => setBroken(true)
    const options = {
      tileUrl,
      onBroken,
      onMended: () => setBroken(false),
      onMove: (next: Point) => move(next),
    }
    import('../../ui/map/leaflet-map.ts')
      .then(({ drawLeafletMap }) => {
        if (!isWanted) return
        map = drawLeafletMap(element, { ...options, point: current() })
        setDrawn(map)
      })
      .catch(onBroken)
    return () => {
      isWanted = false
      map?.remove()
      setDrawn(null)
    }
  }, [tileUrl])
  useEffect(() => drawn?.show({ lat, lon }), [drawn, lat, lon])

  return (
    <>
      <div className={styles.map}>
        <MapFrame
          {...{ t, container, drawn, onMove }}
          point={{ lat, lon }}
          tiles={tiles ? { attribution: tiles.attribution, attributionUrl: tiles.attribution_url } : null}
          isBroken={isBroken || Boolean(error)}
        />
      </div>
      <Muted small>{t(point ? 'outlets.map_hint' : 'outlets.map_unset')}</Muted>
    </>
  )
}
