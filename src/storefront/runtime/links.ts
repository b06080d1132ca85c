import type { Point } from '../../domain/places/distance.ts'

export function whatsappLink(phone: string, message?: string): string {
  return `https://wa.me/${phone.replace(/\D/g, '')}${message ? `?text=${encodeURIComponent(message)}` : ''}`
}

export function mapLink(place: { location: Point | null; address: string }): string {
  const query = place.location ? `${place.location.lat},${place.location.lon}` : place.address
  return `https://www.google.com/maps/search/?api=1&query=${encodeURIComponent(query)}`
}
