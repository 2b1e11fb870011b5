import { useState } from 'react';
import { isReadOnly } from '@/domain/competition/queries';
import { queries } from '@/shared/api/queries';
import type { Schemas } from '@/shared/api/types';
import { useWrite } from '@/shared/form/useWrite';
import { fold, matcher } from '@/shared/text/search';
import { Button } from '@/shared/ui/Button';
import { SearchBar, SearchField } from '@/shared/ui/Search';
import { Awaiting, Empty } from '@/shared/ui/States';
import { useFilters } from '@/shared/ui/useFilters';
import { useOutcome } from '@/shared/ui/useOutcome';
import settings from '../settings.module.css';
import { deleteSchool, restoreSchool, type School, schoolsChanged } from './api';
import { MergeDialog } from './MergeDialog';
import { SchoolDialog } from './SchoolDialog';
import { SchoolList, type Verb } from './SchoolList';
import styles from './schools.module.css';

type Task = { verb: 'Add'; name: string } | { verb: 'Edit' | 'Merge'; school: School };

export function SchoolsTab({ competition }: { competition: Schemas['Competition'] }) {
  const query = queries.useQuery('get', '/api/v1/schools');
  const [{ q }, setFilters] = useFilters(['q']);
  const [task, setTask] = useState<Task>();
  const outcome = useOutcome();
  const deleting = useWrite(deleteSchool, {
    queue: 'schools',
    refresh: schoolsChanged,
    label: ({ name }) => `Delete ${name}`,
    onDone: (_, school) =>
      outcome.report({
        message: `Deleted ${school.name}.`,
        undo: () => restoreSchool(school).then(schoolsChanged),
      }),
    onFail: outcome.fail,
  });
  if (!query.data) return <Awaiting query={query} />;

  const schools = [...query.data].sort((a, b) => a.name.localeCompare(b.name));
  const matches = matcher(q);
  const found = schools.filter(({ name, aliases }) => matches(fold([name, ...aliases].join(' '))));
  const close = () => setTask(undefined);

  function begin(next?: Task) {
    outcome.clear();
    setTask(next);
  }
  function finish(message: string) {
    outcome.report({ message });
    close();
  }
  function choose(verb: Verb, school: School) {
    if (verb !== 'Delete') return begin({ verb, school });
    begin();
    deleting.run(school);
  }
  const listing = { disabled: isReadOnly(competition), onChoose: choose };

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
            disabled={isReadOnly(competition)}
            onClick={() => begin({ verb: 'Add', name: found.length === 0 ? q : '' })}
          >
            Add a school
          </Button>
        </SearchBar>
        {outcome.view}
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
          proposedName={task.name}
          onClose={close}
          onDone={({ name }) => finish(`Added ${name}.`)}
        />
      )}
      {task?.verb === 'Edit' && (
        <SchoolDialog
          school={schools.find(({ id }) => id === task.school.id) ?? task.school}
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
    </>
  );
}
