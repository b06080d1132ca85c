import type { GatewaySettings, GatewayTerms } from '../payments/gateway.ts'

/**
 * The gateway that needs no keys and moves no money. It keeps to a real one's limits and refund rules, so that a store
 * behaves alike before and after it goes live. Its books and its page are in the payments module.
 */
export function sandboxLike({
  channels,
  canRefund,
}: GatewayTerms): GatewayTerms & { settings: GatewaySettings } {
  return { channels, canRefund, needsHttps: [], settings: { timeoutMs: 8000, callsPerMinute: null } }
}
