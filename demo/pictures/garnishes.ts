// Two ingredients that Noto lacks.
import type { Drawing } from './figure.ts'

const bean = (x: number, y: number, turn: number, roast: string): string =>
  `<g transform="translate(${x} ${y}) rotate(${turn})">
    <ellipse rx="27" ry="19" fill="${roast}"/>
    <path d="M-25 2C-10-9 8 9 25-2" fill="none" stroke="#2e180d" stroke-width="3.5" stroke-linecap="round"/>
    <path d="M-14-10c5-3 11-4 17-3" fill="none" stroke="#fff" stroke-width="3" stroke-linecap="round" opacity=".25"/>
  </g>`

export const COFFEE_BEANS: Drawing = {
  width: 0.9,
  svg: bean(64, 76, -38, '#5a321c') + bean(34, 103, 14, '#7a4526') + bean(93, 104, -12, '#6a3a20'),
}

const sugarCake = (x: number, y: number): string =>
  `<g transform="translate(${x} ${y})">
    <path d="M-36 0h72l4 24c0 17-80 17-80 0Z" fill="#a85f22"/>
    <path d="M20 0h16l4 24c0 5-7 9-18 11Z" fill="#8f4c19"/>
    <ellipse rx="36" ry="12" fill="#d9963f"/>
  </g>`

export const PALM_SUGAR: Drawing = { width: 0.8, svg: sugarCake(60, 87) + sugarCake(70, 56) }
