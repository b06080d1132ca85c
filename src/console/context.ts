import { createContext, use } from 'react'
import { ApiError } from '../contract/api-error.ts'
import { send } from '../contract/client.ts'
import { CONSOLE_HEADER } from '../contract/console.ts'
import type { Endpoint, ReplyOf, RequestOf } from '../contract/endpoint.ts'
import type { Locale } from '../domain/locale.ts'
import { createTranslator, type Translator } from '../storefront/ui/translator.ts'
import { messages as en, type Messages } from './messages/en.ts'
import { messages as id } from './messages/id.ts'

/** The server and the texts, in the language that the staff member chose. */
export interface Tools {
  t: Translator<Messages>
  call: <Call extends Endpoint>(endpoint: Call, request: RequestOf<Call>) => Promise<ReplyOf<Call>>
  describe: (error: unknown) => string
}

export function createTools(locale: Locale): Tools {
  const t = createTranslator(locale, locale === 'id' ? id : en)
  const connection = {
    baseUrl: `/api/${locale}/console`,
    fetch: (url: string, init?: RequestInit) => fetch(url, init),
    credentials: 'same-origin',
    headers: { [CONSOLE_HEADER]: '1' },
  } as const
  return {
    t,
    call: (endpoint, request) => send(connection, endpoint, request),
    describe: (error) => (error instanceof ApiError && error.message) || t('error.unreachable'),
  }
}

export const ToolsContext = createContext<Tools | null>(null)

export function useTools(): Tools {
  const tools = use(ToolsContext)
  if (!tools) throw new Error('A console screen was rendered outside the console')
  return tools
}
