import { useStore } from '@nanostores/react'
import type { ReactNode } from 'react'
import { Button } from './button.tsx'
import { Muted } from './page.tsx'
import type { Questions } from './questions.ts'
import { Sheet } from './sheet.tsx'

export function QuestionSheet({ questions }: { questions: Questions }): ReactNode {
  const question = useStore(questions.$open, { ssr: 'initial' })
  if (!question) return null
  const decline = (): void => question.answer(false)
  const actions = (
    <>
      {question.no && (
        <Button variant="secondary" onClick={decline}>
          {question.no}
        </Button>
      )}
      <Button variant={question.destructive ? 'danger' : 'primary'} onClick={() => question.answer(true)}>
        {question.yes}
      </Button>
    </>
  )
  return (
    <Sheet title={question.title} onClose={decline} actions={actions}>
      <Muted>{question.body}</Muted>
    </Sheet>
  )
}
