import { defineBundle } from './bundle.ts'

/** Apart from the other bundles, because the cart's loads it ahead of time. */
export const PAYMENT = defineBundle(() => import('./payment.tsx'), 'ordering', 'payment', 'orders')
