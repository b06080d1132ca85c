export interface GoingLive {
  storeId: number
  at: number
}

declare module '../services.ts' {
  interface Events {
    /** Each module discards what test trade left in its tables. No test order can be placed meanwhile. */
    storeGoingLive: GoingLive
  }
}
