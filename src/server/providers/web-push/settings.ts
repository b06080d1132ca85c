/** No variable or store can change these. */
export interface PushSettings {
  /** Admitted beside the browsers' own push services. Only tests name any. */
  extraOrigins: string[]
  timeoutMs: number
}

export const PUSH_SETTINGS: PushSettings = { extraOrigins: [], timeoutMs: 4000 }
