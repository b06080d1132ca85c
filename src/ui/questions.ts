import { atom, type ReadableAtom } from 'nanostores'

export interface Question {
  title: string
  body: string
  yes: string
  /** Left out when there is nothing to decide, only something to acknowledge. */
  no?: string
  /** When "yes" throws something away. */
  destructive?: boolean
}

export interface OpenQuestion extends Question {
  answer: (agreed: boolean) => void
}

export interface Questions {
  $open: ReadableAtom<OpenQuestion | null>
  /** One at a time: a newer question answers the older with "no". */
  ask: (question: Question) => Promise<boolean>
}

export function createQuestions(): Questions {
  const $open = atom<OpenQuestion | null>(null)
  return {
    $open,
    ask: (question) =>
      new Promise((resolve) => {
        $open.get()?.answer(false)
        $open.set({
          ...question,
          answer(agreed) {
            $open.set(null)
            resolve(agreed)
          },
        })
      }),
  }
}
