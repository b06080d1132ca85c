export interface GoingLive {
  storeId: number
  at: number
  /** The orders for which real money was received, and whose they are. They stay. */
  kept: { orderIds: number[]; customerIds: number[] }
}

declare module '../services.ts' {
  interface Events {
    /** Each module discards what test trade left in its tables. No test order can be placed meanwhile. */
    storeGoingLive: GoingLive
  }
}
