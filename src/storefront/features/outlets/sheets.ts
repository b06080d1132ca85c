// The outlet's sheets load together, a moment after the menu itself.
export { DeliverySheet } from './delivery-sheet.tsx'
export { OutletSheet } from './outlet-sheet.tsx'
