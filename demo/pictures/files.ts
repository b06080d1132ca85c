import type { SCENES } from './scenes.ts'

export const LOGO_FILE = 'logo.webp'

export const fileOf = (scene: string): string => `${scene}.webp`

/** File names for a listing. A scene that does not exist is a type error. */
export function photos(...scenes: (keyof typeof SCENES)[]): string[] {
  return scenes.map(fileOf)
}
