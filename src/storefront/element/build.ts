/** A digest of the storefront's sources. Markup and chunks fit only the build that made them. */
export const BUILD: string | undefined = import.meta.env.STOREFRONT_BUILD
