import type { Screens } from './bundles.ts'

export const screens: Screens = {}

export const css = ''
