/** The device and not the element, as what matters is whether a wallet's app can open. A phone on its side is short. */
export const LARGER_THAN_PHONE = '(min-width: 640px) and (min-height: 500px)'

export const isOnPhone = (): boolean => !matchMedia(LARGER_THAN_PHONE).matches
