// UNWRITTEN
export const Products = (): null => null
