import { useState } from 'react';
import { Navigate, useNavigate, useSearchParams } from 'react-router';
import { useCompetitionName } from '@/domain/competition/queries';
import { useJudgesApp } from '@/domain/judging/judgesApp';
import { useNewBuild } from '@/shared/api/keptPages';
import { type LastJudge, lastJudge } from '@/domain/judging/lastJudge';
import { api, unwrap } from '@/shared/api/client';
import { messageOf } from '@/shared/api/problem';
import { useWrite } from '@/shared/form/useWrite';
import { AuthPage } from '@/shared/ui/AuthPage';
import { Button, ButtonLink } from '@/shared/ui/Button';
import { TextField } from '@/shared/ui/Field';
import styles from './JudgeCodeScreen.module.css';

const LENGTH = 7;

export default function JudgeCodeScreen() {
  const [search] = useSearchParams();
  const last = lastJudge();
  useJudgesApp();
  // Only the installed app goes straight on: a typed address may be the next judge on a spare phone.
  if (last && search.has('resume')) return <Navigate to={`/judges/${last.id}`} replace />;
  return <CodeForm last={last} />;
}

function CodeForm({ last }: { last?: LastJudge }) {
  const navigate = useNavigate();
  const [typed, setTyped] = useState('');
  const [miscounted, setMiscounted] = useState(false);
  const code = typed.replace(/[\s-]/g, '').toUpperCase();
  const attempt = useWrite(
    (code: string) => unwrap(api.POST('/api/v1/judge-code', { body: { code } })),
    {
      onDone: ({ judgeId, key }) =>
        void navigate(`/judges/${judgeId}#key=${key}`, { replace: true }),
    },
  );
  useNewBuild(typed === '');
  const refusal = attempt.error ? messageOf(attempt.error) : undefined;
  const error = miscounted
    ? `A code has ${LENGTH} characters, and this has ${code.length}.`
    : refusal;

  return (
    <AuthPage
      brand={useCompetitionName()}
      title="Judges"
      note="No code? Ask an organizer for it, or for your QR code."
      onSubmit={() => {
        setMiscounted(code.length !== LENGTH);
        if (code.length === LENGTH) attempt.run(code);
      }}
    >
      <div className={styles.code} aria-live="polite">
        <TextField
          label="Your code"
          hint={`${LENGTH} characters, from the organizers.`}
          error={error}
          autoFocus
          autoCapitalize="characters"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="go"
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            setMiscounted(false);
            attempt.reset();
          }}
        />
      </div>
      <Button type="submit" variant="primary" size="large" busy={attempt.busy}>
        Open my cards
      </Button>
      {last && <ButtonLink to={`/judges/${last.id}`}>Continue as {last.name}</ButtonLink>}
    </AuthPage>
  );
}
