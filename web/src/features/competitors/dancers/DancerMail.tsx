import { useQuery } from '@tanstack/react-query';
import { Link } from 'react-router';
import { LetterList } from '@/domain/mail/LetterList';
import { competitionLetters, lettersQuery } from '@/domain/mail/letters';
import { Section } from '@/shared/ui/AdminPage';

const SHOWN = 4;

/** The latest mail to a dancer's address, and any that failed. */
export function DancerMail({ email }: { email: string }) {
  const list = useQuery(lettersQuery({ to: email, limit: SHOWN })).data;
  if (!list?.total) return null;
  return (
    <Section title="Mail">
      <LetterList letters={list.letters} actions={competitionLetters} toOneAddress />
      {list.total > SHOWN && (
        <Link to={`/admin/mail?q=${encodeURIComponent(email)}`}>See all {list.total}</Link>
      )}
    </Section>
  );
}
