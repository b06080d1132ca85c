import { AxeBuilder } from '@axe-core/playwright'
import type { Page } from '@playwright/test'

export async function violationsOn(page: Page, rules?: string[], within?: string[]) {
  const axe = new AxeBuilder({ page })
  if (within) axe.include({ fromShadowDom: within })
  const { violations } = await (
    rules ? axe.withRules(rules) : axe.withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
  ).analyze()
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  )
}
