import { useState } from 'react';
import { answerTo, UNANSWERED } from '../form/matches';
import { SameDancer } from '../form/SameDancer';
import type { WaitingForm } from './api';

/** Asks a form's sender whether its dancer is on the list. `ifAnswered` goes on only once they say. */
export function useMatchQuestion(form: WaitingForm | null) {
  const [answer, setAnswer] = useState<string>();
  const [tried, setTried] = useState(false);
  const given = answerTo(form?.matches ?? [], answer);
  return {
    view: form && (
      <SameDancer
        own
        name={form.name}
        matches={form.matches}
        answer={answer}
        error={tried && !given ? UNANSWERED : undefined}
        onAnswer={setAnswer}
      />
    ),
    ifAnswered: (then: (answer: { sameAs?: string }) => void): void => {
      setTried(true);
      if (given) then({ sameAs: given.sameAs });
    },
  };
}
