/** Written by build/provider-forms.ts, from the server's registry. */
declare module 'virtual:providers' {
  type ProviderForm = import('../../contract/console/providers.ts').ProviderForm
  const providers: (ProviderForm & { id: string; isGateway: boolean })[]
  export default providers
}
