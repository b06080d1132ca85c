import type { Locale } from '../locale.ts'

/**
 * The WhatsApp template that a merchant has Meta approve. Meta refuses one that begins or ends with a variable, or
 * has too few words for its variables. `trackingVariables` fills it.
 */
export const TRACKING_TEMPLATE: Record<Locale, string> = {
  en: 'Thank you, we have received your order {{1}}. You can follow its progress at {{2}} until it is in your hands.',
  id: 'Terima kasih, pesanan {{1}} sudah kami terima. Pantau statusnya di {{2}} sampai pesanan ada di tanganmu.',
}

export function trackingVariables(orderNumber: string, shopUrl: string, trackingToken: string): string[] {
  return [orderNumber, `${shopUrl}/track/${trackingToken}`]
}
