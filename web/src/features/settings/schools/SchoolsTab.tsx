import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { messageOf } from '@/shared/api/problem';
import type { Schemas } from '@/shared/api/types';
import { fold, matcher } from '@/shared/text/search';
import { Button } from '@/shared/ui/Button';
import { SearchBar, SearchField } from '@/shared/ui/Search';
import { Awaiting, Empty, Notice } from '@/shared/ui/States';
import { UndoBar } from '@/shared/ui/UndoBar';
import { useFilters } from '@/shared/ui/useFilters';
import settings from '../settings.module.css';
import { addSchool, deleteSchool, type School, schoolsQuery, useSchoolWrite } from './api';
import { MergeDialog } from './MergeDialog';
import { SchoolDialog } from './SchoolDialog';
import { SchoolList, type Verb } from './SchoolList';
import styles from './schools.module.css';

type Task = { verb: 'Add' } | { verb: 'Edit' | 'Merge'; school: School };

export function SchoolsTab({ competition }: { competition: Schemas['Competition'] }) {
  const query = useQuery(schoolsQuery);
  const [{ q }, setFilters] = useFilters(['q']);
  const [task, setTask] = useState<Task>();
  const [outcome, setOutcome] = useState('');
  const deleting = useSchoolWrite(deleteSchool);
  const restoring = useSchoolWrite(addSchool);
  if (!query.data) return <Awaiting query={query} />;

  const schools = [...query.data].sort((a, b) => a.name.localeCompare(b.name));
  const matches = matcher(q);
  const found = schools.filter(({ name, aliases }) => matches(fold([name, ...aliases].join(' '))));
  const refusal = deleting.error ?? restoring.error;
  const close = () => setTask(undefined);

  function begin(next?: Task) {
    setOutcome('');
    deleting.reset();
    restoring.reset();
    setTask(next);
  }
  function finish(sentence: string) {
    setOutcome(sentence);
    close();
  }
  function choose(verb: Verb, school: School) {
    if (verb !== 'Delete') return begin({ verb, school });
    begin();
    deleting.mutate(school);
  }
  const listing = { disabled: competition.archived, onChoose: choose };

  return (
    <>
      <p className={settings.note}>
        Dancers belong to one of these schools. Other names catch the many ways that people type
        them; if one slips in twice, merge the two.
      </p>
      <div className={styles.tools}>
        <SearchBar>
          <SearchField
            label="Search schools"
            placeholder="Search schools"
            value={q}
            onChange={(q) => setFilters({ q })}
          />
          <Button
            variant="primary"
            disabled={competition.archived}
            onClick={() => begin({ verb: 'Add' })}
          >
            Add a school
          </Button>
        </SearchBar>
        {outcome && <Notice tone="good">{outcome}</Notice>}
        {refusal && <Notice tone="bad">{messageOf(refusal)}</Notice>}
      </div>
      <SchoolList title="With dancers" schools={found.filter((s) => s.dancers > 0)} {...listing} />
      <SchoolList title="No dancers yet" schools={found.filter((s) => !s.dancers)} {...listing} />
      {found.length === 0 && (
        <Empty title={q ? `No school matches “${q}”` : 'No schools'}>
          {q ? 'Try fewer letters, or add it.' : 'Add the ones that you expect.'}
        </Empty>
      )}

      {task?.verb === 'Add' && (
        <SchoolDialog
          proposedName={found.length === 0 ? q : ''}
          onClose={close}
          onDone={({ name }) => finish(`Added ${name}.`)}
        />
      )}
      {task?.verb === 'Edit' && (
        <SchoolDialog
          school={task.school}
          onClose={close}
          onDone={({ name }) => finish(`Saved ${name}.`)}
        />
      )}
      {task?.verb === 'Merge' && (
        <MergeDialog
          school={task.school}
          schools={schools}
          onClose={close}
          onDone={({ name }) => finish(`Merged ${task.school.name} into ${name}.`)}
        />
      )}
      {deleting.isSuccess && (
        <UndoBar
          key={deleting.variables.id}
          onClose={deleting.reset}
          onUndo={() => {
            begin();
            restoring.mutate(deleting.variables);
          }}
        >
          Deleted {deleting.variables.name}.
        </UndoBar>
      )}
    </>
  );
}
