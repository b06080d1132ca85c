import type { ReactNode } from 'react'
import styles from './icon.module.css'

const circle = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`

const RING = circle(12, 12, 9)

/** Strokes on a 24 px grid. */
const PATHS = {
  alert: `${RING}M12 7.5v5.5M12 16.5v.01`,
  back: 'M20 12H4.5M11 5l-7 7 7 7',
  bag: 'M5.5 8h13l1 12.5h-15zM8.7 11V6.8a3.3 3.3 0 0 1 6.6 0V11',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  clock: `${RING}M12 7v5l3.2 2`,
  close: 'M6 6l12 12M18 6L6 18',
  delivery: `M4.5 17H2.5V6h11v11h-4M13.5 9.5h4.5l3.5 4V17h-2${circle(7, 17.5, 2)}${circle(17, 17.5, 2)}`,
  down: 'M6.5 9.5l5.5 5.5 5.5-5.5',
  grid: 'M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z',
  image: `M3.5 4.5h17v15h-17zM3.5 16.5l5-4.5 4 3.5 3-2.5 5 4${circle(15.5, 9, 1)}`,
  info: `${RING}M12 11v5.5M12 7.5v.01`,
  left: 'M14.5 6l-6 6 6 6',
  list: 'M4 5h4.5v4.5H4zM4 14.5h4.5V19H4zM12.5 7.25H20M12.5 16.75H20',
  locate: `${circle(12, 12, 6.5)}${circle(12, 12, 1.5)}M12 2.5v3M12 18.5v3M2.5 12h3M18.5 12h3`,
  minus: 'M5.5 12h13',
  pin: `M12 21.5c-4.5-4-7-7.5-7-11.5a7 7 0 0 1 14 0c0 4-2.5 7.5-7 11.5${circle(12, 10, 2.3)}`,
  plus: 'M5.5 12h13M12 5.5v13',
  receipt: 'M5.5 3h13v18l-3.25-2L12 21l-3.25-2-3.25 2zM9 8h6M9 12h6',
  right: 'M9.5 6l6 6-6 6',
  search: `${circle(10.8, 10.8, 6.8)}M16 16l4.5 4.5`,
  store:
    'M3.5 10L5 4h14l1.5 6c-1 2.3-4.6 2.3-5.7 0-1 2.3-4.6 2.3-5.6 0-1.1 2.3-4.7 2.3-5.7 0M5 12v8h14v-8M10 20v-4.5h4V20',
  trash: 'M4 7h16M9.5 7V4h5v3M6.5 7l1 13h9l1-13',
  user: `${circle(12, 8, 4)}M4.5 20.5c1-8 14-8 15 0`,
}

/** One of these, or a path from `glyphs.ts`, which holds the icons that the menu does not wait for. */
export type IconName = keyof typeof PATHS | `M${string}`

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className={styles.icon} viewBox="0 0 24 24" aria-hidden="true">
      <path d={(PATHS as Record<string, string>)[name] ?? name} />
    </svg>
  )
}
