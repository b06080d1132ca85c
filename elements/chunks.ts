/** File names under `/assets/`, which the build hands to the loader. */
export interface ChunkList {
  runtime: string
  /** All else that a menu needs before it responds. */
  menu: string[]
  /** For an element with no first screen, which would have brought them. */
  styles: string
  en: string
  id: string
}
