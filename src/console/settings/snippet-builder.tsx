// UNWRITTEN
export const SnippetBuilder = (): null => null
