import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useDeferredValue, useState } from 'react';
import { count } from '@/domain/competition/words';
import { LetterList } from '@/domain/mail/LetterList';
import { competitionLetters, lettersQuery, MOST_LETTERS } from '@/domain/mail/letters';
import { MailNotice } from '@/domain/mail/MailNotice';
import { AdminPage, Section } from '@/shared/ui/AdminPage';
import { Button } from '@/shared/ui/Button';
import { SelectField } from '@/shared/ui/Field';
import { SearchBar, SearchField } from '@/shared/ui/Search';
import { Awaiting, Empty } from '@/shared/ui/States';
import { useFilters } from '@/shared/ui/useFilters';

const FIRST = 100;

export default function MailScreen() {
  const [{ q, show }, filter] = useFilters(['q', 'show']);
  const [limit, setLimit] = useState(FIRST);
  const query = useDeferredValue(q.trim());
  const unsent = show === 'unsent';
  const list = useQuery({
    ...lettersQuery({ search: query || undefined, unsent, limit }),
    placeholderData: keepPreviousData,
  });

  return (
    <AdminPage
      title="Mail"
      lead="What was emailed in the last 30 days. “Sent” means that the mail server took it."
    >
      <MailNotice />
      <SearchBar>
        <SearchField
          label="Search mail"
          placeholder="Address or subject"
          maxLength={120}
          value={q}
          onChange={(q) => filter({ q })}
        />
        <SelectField
          label="Show"
          hideLabel
          value={unsent ? show : ''}
          onChange={({ target }) => filter({ show: target.value })}
        >
          <option value="">All mail</option>
          <option value="unsent">Not sent</option>
        </SelectField>
      </SearchBar>
      {!list.data ? (
        <Awaiting query={list} />
      ) : list.data.total > 0 ? (
        <Section title={count(list.data.total, 'email')}>
          <LetterList letters={list.data.letters} actions={competitionLetters} />
          {limit < Math.min(list.data.total, MOST_LETTERS) && (
            <Button variant="quiet" onClick={() => setLimit(Math.min(limit * 4, MOST_LETTERS))}>
              Show more
            </Button>
          )}
        </Section>
      ) : query ? (
        <Empty title="No email matches" />
      ) : unsent ? (
        <Empty title="Everything has been sent" />
      ) : (
        <Empty title="No mail yet">
          Invitations, invoices and the emails to dancers will be listed here.
        </Empty>
      )}
    </AdminPage>
  );
}
