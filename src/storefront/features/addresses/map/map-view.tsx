import type { ReactNode } from 'react'
import type { Point } from '../../../../domain/places/distance.ts'
import { useTranslate } from '../../../runtime/context.ts'
import { MapFrame } from '../../../../ui/map/map-frame.tsx'
import { useMap } from './use-map.ts'

interface MapViewProps {
  point: Point
  /** Without it the map is read-only. */
  onMove?: (point: Point) => void
}

export function MapView({ point, onMove }: MapViewProps): ReactNode {
  return <MapFrame {...useMap(point, onMove)} t={useTranslate()} point={point} onMove={onMove} />
}
