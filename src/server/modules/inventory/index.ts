// Stock, as a ledger that follows orders.
export { countStock, type StockCount } from './count-stock.ts'
export { recountSold, returnStock, takeStock } from './follow-change.ts'
export { followWithStock, lockStockOf, refundStock } from './follow-order.ts'
export { type HeldItem, holdOrderedStock, unitsHeldBy } from './hold-order.ts'
export {
  freezeStock,
  type ImportedCount,
  importLedger,
  type ImportLedger,
  reverseCounts,
  type StockReversal,
} from './import-counts.ts'
export { analyzeStock, lockStock, openStock, type StockLevel } from './ledger.ts'
export { countsSeenBefore, lastCountId } from './past-counts.ts'
export { inventoryRoutes } from './routes.ts'
export { changeBy, countNow } from './stock-changes.ts'
export { changeStock } from './stock-routes.ts'
export { holdTracking } from './tracking-lock.ts'
export { undoOrders } from './undo-orders.ts'
export { applyLevels, levelsAt, levelsOf, withStock } from './with-stock.ts'
