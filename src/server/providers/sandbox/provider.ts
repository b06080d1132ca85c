import type { GatewaySettings, GatewayTerms } from '../payments/gateway.ts'

/**
 * The gateway that needs no keys and moves no money. It has every real one's methods, each with the limits and refund
 * rules of the first that takes it. Its books and its page are in the payments module.
 */
export function sandboxLike(gateways: GatewayTerms[]): GatewayTerms & { settings: GatewaySettings } {
  return {
    channels: Object.fromEntries(gateways.toReversed().flatMap(({ channels }) => Object.entries(channels))),
    canRefund(charge, ...rest) {
      const model = gateways.find(({ channels }) => charge.method in channels)
      return model?.canRefund(charge, ...rest) ?? false
    },
    needsHttps: [],
    findsByReference: false,
    settings: { timeoutMs: 8000, callsPerMinute: null },
  }
}
