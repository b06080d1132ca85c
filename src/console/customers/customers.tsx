// UNWRITTEN
export const Customers = (): null => null
