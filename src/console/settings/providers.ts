import providers from 'virtual:providers'

export type Provider = (typeof providers)[number]

export function providerWithId(id: string | null | undefined): Provider | undefined {
  return providers.find((each) => each.id === id)
}

const gateways = providers.filter((each) => each.isGateway)

/** For a text that holds whichever gateway a store has. */
export const ANY_GATEWAY = gateways.map(({ name }) => name).join(' / ')
