// UNWRITTEN
export const Promotions = (): null => null
