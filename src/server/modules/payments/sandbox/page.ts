import type { Locale } from '../../../../domain/locale.ts'
import { formatMoney } from '../../../../domain/money.ts'
import { leavesThePage } from '../../../../domain/payments/payment.ts'
import { escapeHtml } from '../../../platform/text/escape-html.ts'
import type { SandboxCharge, SandboxEnding } from '../sandbox-gateway.ts'
import type { FoundAttempt } from '../records.ts'
import { returnPath } from '../return-address.ts'
import { paymentName } from '../texts.ts'
import { STYLESHEET_PATH } from './stylesheet.ts'
import { SANDBOX_TEXTS, type SandboxTexts } from './texts.ts'

export function sandboxPage(found: FoundAttempt, state: SandboxCharge['state'], locale: Locale): string {
  const { attempt, order, store } = found
  const texts = SANDBOX_TEXTS[locale]
  const other = locale === 'en' ? 'id' : 'en'
  const facts = [
    [texts.order, order.number],
    [texts.method, paymentName(attempt.method, attempt.bank, locale)],
    [texts.account, attempt.accountNumber],
    [texts.phone, attempt.phone],
  ].map(([name, value]) => (value ? `<div><dt>${name}</dt><dd>${escapeHtml(value)}</dd></div>` : ''))
  const hint = state !== 'pending' && !leavesThePage(attempt.method) ? `<p>${texts.afterwards}</p>` : ''
  return `<!doctype html>
<html lang="${locale}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>${texts.title} · ${escapeHtml(store.name)}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="${STYLESHEET_PATH}">
</head>
<body>
<main>
<p class="notice"><strong>${texts.testMode}.</strong> ${texts.noMoney}</p>
<div class="card">
<h1>${texts.title}</h1>
<p class="store">${escapeHtml(store.name)}</p>
<p class="amount">${formatMoney(order.total, order.currency)}</p>
<dl>${facts.join('')}</dl>
${state === 'pending' ? choices(texts) : `<div class="result ${state}"><h2>${texts.results[state]}</h2>${hint}</div>`}
<a class="${state === 'pending' ? 'link' : 'button primary'}" href="${returnPath(attempt)}">${texts.back}</a>
</div>
<a class="link" href="?lang=${other}" lang="${other}" hreflang="${other}">${SANDBOX_TEXTS[other].language}</a>
</main>
</body>
</html>
`
}

function choices({ question, buttons }: SandboxTexts): string {
  const button = (ending: SandboxEnding): string =>
    `<button class="button${ending === 'paid' ? ' primary' : ''}" name="ending" value="${ending}">${buttons[ending]}</button>`
  return `<form method="post"><h2>${question}</h2>${button('paid')}${button('failed')}${button('expired')}</form>`
}
