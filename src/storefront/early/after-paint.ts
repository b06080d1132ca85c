export const afterPaint = (task: () => void): unknown => requestAnimationFrame(() => setTimeout(task))
