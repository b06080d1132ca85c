// UNWRITTEN
export const Stock = (): null => null
