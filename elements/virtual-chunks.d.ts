declare module 'virtual:chunks' {
  const chunks: import('./chunks.ts').ChunkList
  export default chunks
}
