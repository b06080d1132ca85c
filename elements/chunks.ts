/** File names under `/assets/`, which the build hands to the loader. */
export interface ChunkList {
  runtime: string
  /** All else that a menu needs before it responds. */
  menu: string[]
  en: string
  id: string
}
